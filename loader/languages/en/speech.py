"""English words that show how speech is marked and brought in."""

from ..base import words
from ..speech import SpeechWords

_ELDERS = words("mother father mamma papa aunt uncle wife husband grandmother grandfather")

SPEECH = SpeechWords(
    tags_within_marks=False,
    articles=words("the a an"),
    possessive_endings=words("'s '"),
    possessive_words=words("'s"),
    continuing_verbs=words("continue add resume pursue proceed go conclude"),
    answering_verbs=words(
        "answer reply return rejoin retort respond interrupt interpose echo agree assent object counter"
    ),
    speech_nouns=words(
        """reply answer response remark comment question exclamation rejoinder retort observation voice
        word cry greeting"""
    ),
    kin_nouns=_ELDERS | words("sister brother son daughter niece nephew cousin"),
    elder_nouns=_ELDERS,
    asides=frozenset(f"to {who}self" for who in ("him", "her", "my", "it")),
)

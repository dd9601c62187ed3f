"""English words that show how speech is marked and brought in."""

from ..base import words
from ..speech import SpeechWords

SPEECH = SpeechWords(
    tags_within_marks=False,
    articles=words("the a an"),
    possessive_endings=words("'s '"),
    continuing_verbs=words("continue add resume pursue proceed go conclude"),
    answering_verbs=words(
        "answer reply return rejoin retort respond interrupt interpose echo agree assent object counter"
    ),
    speech_nouns=words(
        """reply answer response remark comment question exclamation rejoinder retort observation voice
        word cry greeting"""
    ),
    asides=frozenset(f"to {who}self" for who in ("him", "her", "my", "it")),
)

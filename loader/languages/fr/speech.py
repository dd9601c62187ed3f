"""French words that show how speech is marked and brought in."""

from ..base import words
from ..speech import SpeechWords

_ELDERS = words("mère père maman papa tante oncle mari époux épouse grand-mère grand-père")

SPEECH = SpeechWords(
    tags_within_marks=False,
    tags_between_commas=True,
    narrative_tense=r"(?:[^r]a|[^eid]ra|èrent|[^a]it|ut|int|[iu]rent)$",
    narrating=words("tandis"),
    comma_outside_marks=True,
    shares_paragraphs=True,
    resuming=words("cependant alors"),
    articles=words("le un"),
    continuing_verbs=words("continuer ajouter poursuivre conclure achever"),
    answering_verbs=words(
        "répondre répliquer repartir riposter rétorquer interrompre objecter protester approuver"
    ),
    speech_nouns=words("voix réponse cri question"),
    kin_nouns=_ELDERS | words("sœur soeur frère fils nièce neveu cousin cousine"),
    elder_nouns=_ELDERS,
    asides=frozenset(("à part", "en lui-même", "en elle-même", "se dit", "se disait", "se demandait")),
)

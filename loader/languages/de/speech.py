"""German words that show how speech is marked and brought in."""

from ..base import words
from ..speech import SpeechWords

_ELDERS = words("mutter vater mama papa tante onkel oheim gatte gattin großmutter großvater")

SPEECH = SpeechWords(
    tags_within_marks=False,
    comma_outside_marks=True,
    shares_paragraphs=True,
    resuming=words("aber jedoch indes indessen"),
    articles=words("der ein"),
    continuing_verbs=words("fortfahren hinzufügen hinzusetzen schließen"),
    answering_verbs=words(
        """antworten erwidern entgegnen versetzen unterbrechen einwerfen einfallen einwenden bestätigen
        zustimmen"""
    ),
    speech_nouns=words("stimme antwort frage ruf"),
    kin_nouns=_ELDERS | words("schwester bruder sohn tochter nichte neffe vetter base cousine"),
    elder_nouns=_ELDERS,
    asides=frozenset(("vor sich hin", "bei sich", "zu sich", "für sich")),
)

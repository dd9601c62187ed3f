"""German verbs of speech and of absence."""

from ..base import words

SPEECH_VERBS = words(
    """sagen fragen antworten erwidern entgegnen versetzen rufen ausrufen zurufen schreien sprechen meinen
    bemerken fortfahren hinzufügen hinzusetzen beginnen anfangen anheben wiederholen unterbrechen einwerfen
    einfallen einwenden flüstern murmeln brummen knurren seufzen stöhnen lachen schluchzen stammeln stottern
    erklären versichern bestätigen behaupten bitten flehen befehlen mahnen warnen trösten schließen erzählen
    berichten melden gestehen zugeben zustimmen widersprechen erkundigen forschen raunen zischen brüllen
    kreischen jammern klagen spotten scherzen schelten drohen vorschlagen hervorstoßen"""
)
ABSENT_VERBS = words(
    """denken gedenken erinnern entsinnen vergessen träumen glauben wissen kennen erwähnen gleichen vermissen
    erwarten bedauern wollen wünschen lieben hassen bewundern fürchten mögen"""
)

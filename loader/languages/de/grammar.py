"""German words that show what a clause says."""

from ..base import words
from ..grammar import GrammarWords

GRAMMAR = GrammarWords(
    fulfilling_verbs=words("beginnen anfangen fortfahren pflegen gehen kommen bleiben eilen wagen"),
    promising_verbs=words("versprechen schwören anbieten drohen geloben"),
    conditions=words("wenn falls ob"),
    modals=words("wollen sollen müssen können dürfen mögen"),
    staying_verbs=words(
        """sein bleiben wohnen leben weilen sitzen stehen liegen warten sterben gebären verbringen treffen
        besuchen gehen kommen fahren reisen reiten ziehen laufen eilen wandern ankommen eintreffen abreisen
        zurückkehren zurückkommen zurückfahren erreichen verlassen betreten passieren aufbrechen"""
    ),
    placing_prepositions=words("in"),
    leading_prepositions=words("nach aus von durch über bis auf zu an"),
    absent_verbs=words(
        """träumen denken sprechen reden hören lesen schreiben erzählen sagen fragen wissen kennen erinnern
        vergessen glauben sehnen wünschen lieben schicken senden telegrafieren sehen blicken kaufen"""
    ),
    place_adverbs=words("dort dorthin daselbst"),
    accompanying_prepositions=words("mit"),
    place_nouns=words(
        "haus wohnung zimmer straße hotel gasthof schloß schloss stadt dorf garten park kirche"
    ),
    keeps_subjects=True,
)

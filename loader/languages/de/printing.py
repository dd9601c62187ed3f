"""The words that a printer puts round a German story."""

from ..base import words
from ..printing import PrintingWords

PRINTING = PrintingWords(
    volume="band",
    book="buch",
    part="th?eil",
    act="aufzug|akt",
    chapter="[kc]apitel|abschnitt",
    scene="auftritt|szene",
    letter="brief",
    prologue="prolog",
    epilogue="epilog",
    ordinal=r"(?:ers|zwei|drit|vier|fünf|sechs|sieb(?:en)?|ach|neun|\w*zehn|ei?lf|zwölf|\w+(?:ig|ß)s|letz)"
    r"te[rs]?|\d+\.",
    cardinal=r"eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|\w*zehn|elf|zwölf|\w*(?:zig|ßig)",
    first="erste.?|eins",
    second="zweite.?|zwei",
    note="anmerkung(?:en)? (?:zur transkription|des (?:übersetzers|herausgebers|verfassers))",
    listing="inhalt",
    apparatus=r"inhalt(?:sverzeichnis)?|anmerkungen|fußnoten|vorwort|nachwort|widmung|danksagung|impressum"
    r"|über (?:den autor|die autorin)",
    end=r"ende(?: des \w+ (?:bandes|buches|th?eils))?",
    aside=r"\[(?:abbildung|fußnote)\b",
    byline="autor:",
    imprint=r"\balle rechte vorbehalten\b|^(?:übersetzt von|druck von)\b",
    rights="alle rechte(?:, .{0,80})? vorbehalten",
    other_books="vo[mn] (?:dem)?selben (?:verfasser|autor)",
    printer="druck von",
    trade="druck von",
    any_file="buch",
    small_words=words("der die das dem den des und oder von vom im zu zum zur"),
)

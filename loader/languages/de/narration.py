"""German words that show who is telling the story."""

from ..base import words
from ..narration import NarrationWords

_WRITING = r"(?:tagebuch|erzählung|geschichte|bericht|aufzeichnungen|bekenntnisse|erinnerungen|briefe?)"

NARRATION = NarrationWords(
    headings=(
        r"(?:.* )?(?:erzählt|geschrieben|aufgezeichnet|fortgesetzt) von (?P<name>.+)",
        rf"(?:aus )?(?P<name>.+?)'?s {_WRITING}(?: an .+)?",
        rf"(?:\w+ ){{0,3}}{_WRITING} (?:von|des|der) (?P<name>.+?)(?: an .+)?",
        r"(?P<name>.+?) an .+",
        r"(?P<name>.+?) erzählt(?: weiter)?",
    ),
    numbering=r"(?:(?:kapitel|teil|buch|brief) )?(?:\d+|[ivxlc]+)|\w+te[rs] (?:kapitel|teil|buch|brief)",
    afterword=r"fortsetzung|schlu(?:ß|ss)",
    introductions=(
        "ich heiße", "ich hieß", "mein name ist", "mein name war", "man nennt mich", "man nannte mich",
        "nennen sie mich", "ich bin", "ich ,",
    ),
    resuming_verbs=words("fortfahren beginnen anheben"),
    we=words("wir uns"),
    greetings=words("lieber liebe liebster liebste teurer teure geehrter geehrte verehrter verehrte"),
    farewells=words("dein deine ihr ihre euer eure ergebener ergebenster ergebene gruß grüßen"),
    postscripts=("p.s", "n.s", "nachschrift"),
    oaths=words("gott herrgott jesus himmel teufel donnerwetter"),
)  # fmt: skip

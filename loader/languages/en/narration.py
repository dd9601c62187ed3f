"""English words that show who is telling the story."""

from ..base import words
from ..narration import NarrationWords

_WRITING = (
    r"(?:journal|diary|diaries|narrative|narration|story|tale|account|statement|testimony|confessions?|"
    r"memoirs?|reminiscences|recollections|notebook|note-book|notes|log|report|manuscript|memorandum|"
    r"letters?|note|telegram|postscript|pov|point of view)"
)
_MESSAGE = r"(?:letter|note|telegram|memorandum|report|e-?mail|postcard)"
_TOLD = r"(?:begun|continued|concluded|resumed|told|related|narrated|written|left|kept|taken up)"
_NUMBER = (
    r"(?:\d+|[ivxlc]+|(?:(?:twenty|thirty|forty|fifty|sixty)[- ]?)?"
    r"(?:one|two|three|four|five|six|seven|eight|nine)|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty)"
)
_TITLED = r"(?:mr|mrs|miss|ms|dr|sir|lady|lord|madame?|captain|colonel|rev)\b"

NARRATION = NarrationWords(
    headings=(
        rf"(?:.* )?{_TOLD} by (?P<name>.+)",
        rf"(?:(?:an? )?extracts? )?(?:from )?(?P<name>.+?)'s? (?:\w+ )?{_WRITING}(?: to .+|\W.{{0,20}})?",
        rf"(?:\w+ )?{_MESSAGE}(?: \(.*\))?(?:,|:|,? from) (?P<name>.+?)(?:,? to .+)?",
        rf"(?:\w+ ){{0,4}}{_WRITING} (?:of|by) (?P<name>.+)",
        r"from (?P<name>.+?),? to .+",
        rf"(?P<name>{_TITLED}.+?),? to .+",
        rf"(?P<name>.+?),? to (?:{_TITLED}|the rev).+",
        r"(?P<name>.+?) (?:takes up|continues|resumes|tells) (?:the|his|her) (?:story|tale|narrative)",
    ),
    numbering=rf"(?:(?:chapter|part|book|letter|volume) )?{_NUMBER}|prologue|epilogue",
    afterword=r"(?:in )?continu\w+|resumed|concluded|again",
    introductions=(
        "my name is", "my name was", "my name 's", "my own name is", "my real name is", "my full name is",
        "call me", "calls me", "called me", "named me", "christened me", "call myself", "called myself",
        "i am called", "i was called", "i 'm called", "i was named", "i was christened", "i was baptized",
        "i am", "i 'm", "i ,", "know me as", "introduced me as", "introduced myself as",
    ),
    resuming_verbs=words("continue resume proceed begin"),
    we=words("we us"),
    greetings=words("dear dearest darling sir madam honoured"),
    farewells=words("yours your affectionate affectionately sincerely faithfully truly loving signed"),
    oaths=words(
        "god lord lor lawd lawks law gad egad jove jesus christ heaven heavens gosh golly gee goodness "
        "gracious mercy hallo halloa hullo holloa hello"
    ),
)  # fmt: skip

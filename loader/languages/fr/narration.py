"""French words that show who is telling the story."""

from ..base import words
from ..narration import NarrationWords

_WRITING = r"(?:journal|récit|histoire|mémoires|confessions?|souvenirs|manuscrit|cahiers?|lettres?|billet)"
_TITLED = r"(?:m\.|mme|mlle|monsieur|madame|mademoiselle|l[ea] \w+ de)"

NARRATION = NarrationWords(
    headings=(
        r"(?:.* )?(?:raconté|écrit|continué)e?s? par (?P<name>.+)",
        rf"(?:\w+ ){{0,3}}{_WRITING} d(?:e |u |')(?P<name>.+?)(?:,? (?:à|au) .+)?",
        r"d(?:e |u |')(?P<name>.+?),? (?:à|au) .+",
        rf"(?P<name>{_TITLED}.+?),? (?:à|au) .+",
        rf"(?P<name>.+?),? (?:à {_TITLED}|au ).+",
    ),
    numbering=r"(?:(?:chapitre|partie|livre|lettre|tome) )?(?:\d+|[ivxlc]+|premi\w+|\w+ième)|\w+logue",
    afterword=r"suite(?: et fin)?|fin",
    introductions=(
        "je m' appelle", "je m' appelais", "je me nomme", "je me nommais", "mon nom est", "on m' appelle",
        "on m' appelait", "on me nomme", "appelez -moi", "je suis", "moi ,",
    ),
    resuming_verbs=words("continuer reprendre poursuivre commencer"),
    we=words("nous"),
    greetings=words("cher chère monsieur madame mademoiselle"),
    farewells=words("votre ton ta dévoué dévouée serviteur servante adieu agréez embrasse"),
    postscripts=("p.s", "p.-s", "post-scriptum"),
    oaths=words("dieu seigneur jésus ciel diable dame parbleu morbleu"),
)  # fmt: skip

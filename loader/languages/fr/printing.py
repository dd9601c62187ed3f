"""The words that a printer puts round a French story."""

from ..base import words
from ..printing import PrintingWords

_TENS = "vingt|trente|quarante|cinquante|soixante"

PRINTING = PrintingWords(
    volume="tome",
    book="livre",
    part="partie",
    act="acte",
    chapter="chapitre",
    scene="scène",
    letter="lettre",
    prologue="prologue",
    epilogue="épilogue",
    ordinal=r"premi(?:er|ère)|seconde|(?:\w+[- ](?:et[- ])?)?\w+ième|derni(?:er|ère)|(?-i:I)(?:er|re)",
    cardinal=rf"(?:(?:dix|{_TENS})[- ](?:et[- ])?)?(?:un|deux|trois|quatre|cinq|six|sept|huit|neuf)"
    rf"|dix|onze|douze|treize|quatorze|quinze|seize|{_TENS}",
    first=r"premi\w+|un|ier|ire",
    second="seconde|deuxième|deux",
    note=r"notes? (?:du traducteur|du transcripteur|de l['’](?:auteur|éditeur)|sur la transcription)",
    listing="table des|sommaire",
    apparatus=r"table(?: des (?:matières|chapitres|illustrations))?|sommaire|(?:pré|post)face|avant-propos"
    r"|dédicace|remerciements|bibliographie|à propos de (?:l['’]auteur|cette édition).{0,20}",
    end=r"fin(?: d(?:u|e la) (?:\w+ )?(?:tome|volume|livre|partie)(?: \w+)?)?",
    byline="auteur ?:",
    imprint=r"\b(?:tous droits réservés|dépôt légal|achevé d['’]imprimer)\b|^traduit (?:de|du|par)\b",
    rights="tous droits (?:de .{0,60})?réservés",
    other_books="(?:ouvrages )?du même auteur",
    printer="achevé d['’]imprimer",
    trade="achevé d['’]imprimer|du même auteur",
    any_file="texte|livre|roman",
    one_letter_words="À",
    small_words=words("à au aux de des du et la le les ou"),
)

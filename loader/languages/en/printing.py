"""The words that a printer puts round an English story."""

from ..base import words
from ..printing import PrintingWords

_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"

PRINTING = PrintingWords(
    volume=r"volume|vol\.",
    book="book",
    part="part|epoch",
    act="act",
    chapter=r"chapter|chap\.|stave|canto",
    scene="scene",
    letter="letter",
    prologue="prologue|prelude|interlude",
    epilogue="epilogue|finale",
    ordinal=rf"(?:(?:{_TENS})[- ]?)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th)"
    r"|\w+(?:teen|tie)th|last",
    cardinal=rf"(?:(?:{_TENS})[- ]?)?(?:one|two|three|four|five|six|seven|eight|nine)"
    rf"|ten|eleven|twelve|\w+teen|{_TENS}",
    first="one|first",
    second="two|second",
    article="the",
    note=r"(?:original )?(?:transcriber|editor|translator|author|publisher)(?:['’]s|s['’]?|ial) notes?|a/n"
    r"|(?:end|chapter) notes|disclaimer",
    listing="contents|illustrations",
    apparatus=r"(?:table of )?contents|(?:list of )?illustrations|(?:foot|end)?notes|dedication"
    r"|(?:the |author['’]s |editor['’]s |translator['’]s )?(?:preface|foreword|afterword)"
    r"(?: (?:to the|by) .{1,50})?|about the (?:authors?|translator|illustrator|publisher)"
    r"|acknowledge?ments|bibliography|copyright(?: page| notice)?|colophon|imprint|uncopyright"
    r"|a note (?:on|about) the (?:type|author)|reading group guide|discussion questions|annotation",
    end=r"the end|finis|end of (?:the )?(?:\w+ )?(?:vol|book|part)[\w. ]{0,12}",
    aside=r"\[(?:illustration|picture|image|footnote|sidenote|frontispiece)\b",
    byline="by|author:",
    imprint=r"\b(?:first published|e-?text|e-?book|all rights reserved|copyright|proofread)\b"
    r"|^(?:produced|transcribed|translated|illustrated) (?:by|from)|^(?:title|author):"
    r"|(?-i:\bP)rinted (?:for|by|in)\b",
    rights=r"(?:text |translation )?copyright\W{0,6}(?:c\W+)?(?:©|\d{4}|by\b)|all rights reserved"
    r"|no part of this (?:book|publication)|this (?:book |novel )?is a work of fiction\. (?:all |any )?names"
    r"|library of congress cat|.*(?:©|copyright).*all rights reserved",
    praise=r"(?:(?:advance|more|critical|further) )?(?:praise|acclaim) for",
    other_books=r"also (?:by|available)|(?:(?:other|more) )?(?:books|novels|titles|works) by"
    r"|by the same author",
    teaser=r"(?:please )?(?:read on|keep reading|continue reading|turn the page) for\b.{0,40}"
    r"\b(?:excerpt|extract|preview|peek|look|taste|chapter)|(?:an? )?(?:sneak (?:peek|preview) (?:at|of)"
    r"|(?:exclusive|special) (?:excerpt|extract|preview))|coming soon from",
    printer="printed (?:in|by)",
    trade=r"publishers|printed (?:in|by)|catalog(?:ue)?|books are sold|by the (?:same )?author|transcriber"
    r"|newsletter",
    any_file=r"(?:full|plain|raw)?[-_ ]?(?:te?xt|book|novel|story|index|content|main)",
    one_letter_words="[AIO]",
    small_words=words("a an and as at but by de for in of on or the to"),
)

"""What a short block of text is, by its wording: a chapter heading, a note, or the story."""

import re

LONGEST_HEADING = 300

_ROMAN = r"(?-i:(?=[IVXLC])C{0,3}(?:XC|XL|L?[XХ]{0,3})(?:IX|IV|V?I{0,3})|Х[XХIV]*)"
_SPELLED = (
    r"(?:(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)[- ]?)?"
    r"(?:one|two|three|four|five|six|seven|eight|nine|first|second|third|fifth|eighth|ninth|\w+[eriu]?th)"
    r"|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|last"
    r"|(?:\w+дцать |сорок )?(?:перв|втор|трет|четв[её]рт|пят|шест|седьм|восьм|девят|десят|\w+дцат|сороков"
    r"|последн)(?:ая|ья|яя|ое|ье|ый|ой|ий)"
)
_DIVISION = (
    r"chapter|chap\.|book|part|volume|vol\.|act|scene|letter|stave|canto"
    r"|глава|часть|книга|том|действие|явление"
)
_ENDS_LABEL = r"(?:[_*]*[ \t]*(?:,?$|,?\n|[.:)]+|[-–—]+)|\s+(?=(?-i:[A-ZА-ЯЁ\"“‘«(_])))"

NUMBERED = re.compile(
    rf"[_*]*(?:(?:{_DIVISION})\s+(?:the\s+)?(?:\d+|{_ROMAN}|[ivxlc]+|{_SPELLED})"
    rf"|prologue|epilogue|пролог|эпилог){_ENDS_LABEL}",
    re.IGNORECASE,
)
NUMERAL = re.compile(rf"(?:\d{{1,3}}|{_ROMAN})(?:\.?[ \t]*(?:$|\n)|\.[ \t]+|\.?[ \t]*(?:--|—))")
INITIALS = re.compile(r"(?:[LC]\.|[A-Z]\.(?: ?[A-Z]\.)+|I ?(?:--|—)\W*)$")
# These name people and places, and the script has no case to tell a title from a sentence.
CHINESE_HEADING = re.compile(
    r"第[〇一二三四五六七八九十百千\d]+[回章卷節节]|[^。，：]{1,40}[第傳][一二三四五六七八九十百]+(?:之.)?$"
)

_NOTE = (
    r"(?:original )?(?:transcriber|editor|translator|author|publisher)(?:['’]s|s['’]?|ial) notes?|a/n"
    r"|(?:end|chapter) notes|disclaimer|прим(?:ечани[ея]|\.) (?:автора|переводчика|редактора)"
)
APPARATUS_HEADING = re.compile(
    rf"\W*(?:{_NOTE}|(?:table of )?contents|(?:list of )?illustrations|(?:foot|end)?notes|dedication"
    r"|(?:the |author['’]s |editor['’]s |translator['’]s )?(?:preface|foreword|afterword)(?: to the .{1,40})?"
    r"|acknowledge?ments|about the author|copyright|colophon|imprint|uncopyright"
    r"|содержание|оглавление|примечания|комментарии|сноски|аннотация|annotation|об авторе)\W*$",
    re.IGNORECASE,
)
ASIDE = re.compile(
    r"\[(?:illustration|picture|image|footnote|sidenote|frontispiece|иллюстрация)\b|\[\^?\d+\]:?(?:\s|$)"
    rf"|[\[(_*]*(?:project gutenberg )?(?:{_NOTE})[_*]*\s*[:.—-]"
    r"|[_*]*(?:the end|finis|конец|end of (?:the )?(?:\w+ )?(?:vol|book|part)[\w. ]{0,12})\W*$|\(сноска \d",
    re.IGNORECASE,
)
IMPRINT = re.compile(
    r"\b(?:first published|e-?text|e-?book|project gutenberg|all rights reserved|isbn|copyright|proofread)\b"
    r"|^(?:produced|transcribed|translated|illustrated) (?:by|from)|^(?:title|author):|©|https?://",
    re.IGNORECASE,
)
# Russian editions end a translated phrase with its language.
GLOSS = re.compile(r"\((?:франц|фр|лат|нем|англ|итал|ит|греч|исп|польск|укр)\.[^()]{0,80}\)\.?$")
BYLINE = re.compile(r"[_*]*(?:by|author:|автор:)(?:\s+(.+?))?[_*]*$", re.IGNORECASE)

_WORD = re.compile(r"[^\W\d_]+(?:['’]\w+)?")
_SENTENCE_END = re.compile(r"[.!?…,;:—–-][\"'”’»)\]_*\d]*$")
_COLUMNS = re.compile(r"\S {5,}\S|(?:\. ?){5,}\d+$")
_SMALL_WORDS = {"a", "an", "and", "as", "at", "but", "by", "de", "for", "in", "of", "on", "or", "the", "to"}
_OPENS_SPEECH = tuple("\"'“‘«„—–-")


def is_title_like(block: str) -> bool:
    """Capitals, title case, or a short line that is no sentence. Never true of a script without case."""
    if len(block) > LONGEST_HEADING or block.upper() == block.lower():
        return False
    if block.isupper():
        return True
    if not _SENTENCE_END.search(block[-12:]):
        return len(block) <= 80 and not block.startswith(_OPENS_SPEECH[-3:])
    long_words = [word for word in _WORD.findall(block) if len(word) > 3]
    return (
        len(long_words) > 1
        and block[-1] not in ",:"
        and all(word[0].isupper() for word in long_words)
        and not (any(word.islower() and word not in _SMALL_WORDS for word in _WORD.findall(block)))
    )


def is_speech(block: str) -> bool:
    return block.startswith(_OPENS_SPEECH)


def _is_entry(line: str) -> bool:
    """A line of a list of chapters or pictures: numbered, or set in columns."""
    return bool(NUMERAL.match(line) or NUMBERED.match(line) or _COLUMNS.search(line))


def is_prose(block: str) -> bool:
    """Running text, as against a title page or a list of chapters."""
    lines = block[:2000].split("\n")
    entries = sum(1 for line in map(str.strip, lines) if _is_entry(line))
    if entries > 1 and entries * 3 > len(lines):
        return False
    if block.upper() == block.lower():
        return _WORD.search(block) is not None
    if len(lines) > 2 and not any(line.lstrip()[:1].islower() for line in lines):
        return _SENTENCE_END.search(block[-12:]) is not None and not block.isupper()
    return not is_title_like(block)


def numbered_heading(block: str) -> str | None:
    """For "Chapter II. The Mill", "The Mill"; for "II", ""; None if the block is no such heading."""
    if match := NUMBERED.match(block):
        title = block[match.end() :].strip(" \t\n_*.")
        # "Part one. That was all he read, and ..." is a sentence.
        return title if len(title) <= 100 or is_title_like(title) else None
    if match := NUMERAL.match(block):
        title = block[match.end() :].strip()
        if INITIALS.match(block):
            return None
        if block[0].isdigit() and title and not title.isupper():
            return None  # an item of a list
        return title if not title or is_title_like(title) else None
    return None

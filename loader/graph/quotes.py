"""Each quotation, with its speaker and hearers."""

from collections import defaultdict
from collections.abc import Iterator

from ..builds.results import Results
from ..records.mention import NOBODY
from ..records.tidying import tidy

QUOTE_COLUMNS = [
    "document", "quote", "start", "end", "chapter", "speaker_id", "speaker", "addressee_ids", "confidence",
    "words", "text",
]  # fmt: skip


def quote_rows(results: Results) -> Iterator[tuple]:
    character_of = results.cast.character_of
    for number, (book, first) in enumerate(zip(results.build.books, results.facts.first_usage, strict=True)):
        found, text, hearers = results.book_mentions(number), results.document(number).text, defaultdict(list)
        for turn, usage in found.hearers.rows("turn", "usage"):
            if hearer := character_of[first + usage]:
                hearers[turn].append(hearer.id)
        for turn, start, end, chapter, usage, confidence, words in found.quotes.rows(
            "turn", "start", "end", "chapter", "speaker", "confidence", "words"
        ):
            speaker = character_of[first + usage] if usage != NOBODY else None
            who, sure = ((speaker.id, speaker.name), confidence / 100) if speaker else (("", ""), None)
            yield (
                book.name,
                turn + 1,
                start,
                end,
                chapter,
                *who,
                hearers[turn],
                sure,
                words,
                tidy(text[start:end]),
            )

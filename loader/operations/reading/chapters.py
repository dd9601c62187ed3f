"""`chapter_text` and `who_is`: a book with its answers, and a character as far as it has been read."""

from bisect import bisect_right
from collections import Counter

import numpy as np

from ....common.errors import CastgraphError
from ....cypher.read.books import refuse_absent_chapter
from ...builds.views import BookView
from ...graph.networks.ties import dealings_of, weights_by_chapter
from ...graph.passages.quotes import chapter_rows
from ...graph.passages.scenes import scenes_of
from ...records.book_facts import WordKind
from ...records.mention import NOBODY, Form
from ...records.tidying import pieces_of
from .open_corpus import opened
from .so_far import known_as, shown_name

# In characters.
LONGEST_PAGE = 50_000
_MOST_TOLD = 6


def chapter_text(
    chapter: int = 1,
    *,
    book: str | None = None,
    at: int | None = None,
    so_far: bool = False,
    corpus: str | None = None,
) -> dict:
    """A chapter of a book, by default the first, with whom each mention means and who speaks.

    `at` chooses the page with that offset instead. A long chapter has several `pages`, which are offsets.
    With `so_far`, `people` has only names that the page or the book before it has used.
    """
    with opened(corpus) as found:
        number = found.chosen(book)[0]
        view = found.view(number)
        chapters = list(chapter_rows([view]))
        if at is not None:
            chapter = max(bisect_right([start for *_, start, _, _, _ in chapters], at), 1)
        if chapter < 1:
            raise CastgraphError("Chapters count from 1.")
        refuse_absent_chapter(chapter, len(chapters))
        *_, start, end, narrator, is_checked = chapters[chapter - 1]
        pages = _pages(view, start, end)
        page = max(bisect_right(pages, at or 0) - 1, 0)
        text = found.marker(number).marked(pages[page], [*pages, end][page + 1])
        if narrator:
            text["people"][narrator] = found.cast.characters[found.number(narrator)].name
        scenes = [own for own in scenes_of(view) if text["start"] < own.end and own.start < text["end"]]
        ids = [*view.catalogue.ids, None]
        for who in {who for own in scenes for who in (*own.present, own.place, own.teller)} - {NOBODY}:
            text["people"][ids[who]] = view.catalogue.names[who]
        names = known_as(found, view, text["end"], so_far)
        if so_far:
            # A name that this page is the first to use may give its turn away.
            names |= known_as(found, view, text["start"], True)
        known = {id: names.get(found.number(id), name) for id, name in text["people"].items()}
        if so_far:
            cast = found.cast.characters
            unmet = (id for id in known if (n := found.number(id)) not in names and not cast[n].given_name)
            text["people"] = known = known | dict.fromkeys(unmet, "someone")
        return text | {
            "chapter": chapter,
            "chapter_title": chapters[chapter - 1][2],
            "chapters": [title for _, _, title, *_ in chapters],
            "pages": pages,
            "checked": is_checked,
            "narrator": narrator or None,
            "scenes": [
                {
                    "scene": own.number,
                    "start": own.start,
                    "end": own.end,
                    "place": ids[own.place],
                    "teller": ids[own.teller],
                    "present": {ids[who]: sure for who, sure in own.present.items()},
                }
                for own in scenes
            ],
            "language": found.results.build.language,
            "known_as": known,
        }


def _pages(view: BookView, start: int, end: int) -> list[int]:
    pages = [start]
    for paragraph in view.document.paragraphs:
        if start <= paragraph[0] < end:
            for first, stop in pieces_of(view.document.text, *paragraph, LONGEST_PAGE):
                if stop - pages[-1] > LONGEST_PAGE and first > pages[-1]:
                    pages.append(first)
    return pages


def who_is(
    name: str, *, book: str | None = None, until: int | None = None, corpus: str | None = None
) -> dict:
    """A character's names, relatives, closest ties and words, and the passage that first has them.

    With `until`, only as the earlier books and this one up to that offset show them.
    """
    with opened(corpus) as found:
        who = found.number(name)
        limit = (len(found.books), 0) if until is None else (found.chosen(book)[0], until)
        names, words, ties, labels, first = Counter(), Counter(), Counter(), {}, None
        for number in (own for own in found.books_of(who) if own <= limit[0]):
            view, end = found.view(number), limit[1] if number == limit[0] else np.iinfo(np.int32).max
            rows, given = view.mentions.rows, view.mentions.attributes
            rows = rows[(view.characters[rows.usage] == who) & (rows.start < end) & (rows.is_own == 1)]
            if len(rows) and first is None:
                first = found.passage(number, int(rows.start[0]), int(rows.end[0]), until=end)
            for usage, count in Counter(rows.usage[rows.form != Form.PRONOUN].tolist()).items():
                names[shown_name(view, usage)] += count
            given = given[(view.characters[given.who] == who) & (given.start < end)]
            words.update(view.facts.words[word] for word in given.word[given.kind <= WordKind.ROLE].tolist())
            ties += _ties(view, who, end)
            labels |= {} if until is None else known_as(found, view, end, True)
        characters = found.cast.characters

        def brief(number: int) -> dict:
            return {"id": characters[number].id, "name": labels.get(number, characters[number].name)}

        return brief(who) | {
            "kind": characters[who].kind.name.lower(),
            "names": dict(names.most_common()),
            "words": [word for word, _ in words.most_common(_MOST_TOLD)],
            "ties": [brief(other) for other, _ in ties.most_common(_MOST_TOLD)],
            "relations": [
                {"one": brief(one), "relation": relation.word, "other": brief(other)}
                for (one, relation, other), count, *_, passages in found.relatives
                if who in (one, other) and (until is None or (count and min(passages)[::2] <= limit))
            ],
            "first": first,
        }


def _ties(view: BookView, who: int, until: int) -> Counter[int]:
    contacts = view.facts.contacts[view.facts.contacts.start < until]
    contacts = contacts.replaced(one=view.characters[contacts.one], other=view.characters[contacts.other])
    found = Counter()
    own = weights_by_chapter(dealings_of(contacts[(contacts.one == who) | (contacts.other == who)]))
    for one, other, halves in own.rows("one", "other", "halves"):
        found[other if one == who else one] += halves
    return found

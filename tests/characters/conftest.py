"""Stories read by the real parser and rules, with no database."""

from collections import Counter
from functools import cache

import pytest
from castgraph.loader.accounts.counting import account_of
from castgraph.loader.accounts.reading import Brief, read_book
from castgraph.loader.census import take_census
from castgraph.loader.characters.across_books import link_books
from castgraph.loader.characters.cast import Cast
from castgraph.loader.characters.world import find_world
from castgraph.loader.graph.profiles import action_table, visit_table
from castgraph.loader.graph.ties import contacts_between, tie_table
from castgraph.loader.languages import language_for
from castgraph.loader.ledger import Ledger
from castgraph.loader.lexicons import Authority
from castgraph.loader.mentions import mentions_in
from castgraph.loader.parsing.models import choose_model
from castgraph.loader.parsing.parsers import open_parser
from castgraph.loader.readers.plain import read_text
from castgraph.loader.survey import survey
from castgraph.loader.text import Text


@cache
def parser(code):
    return open_parser(choose_model(code))


class Reading:
    def __init__(self, *stories, lang="en", separate=False, entries=()):
        language, books = language_for(lang), []
        for story in stories:
            document = read_text(story, "story.txt")
            text = Text(story, parser(lang).parse(story, document.paragraphs))
            mentions = mentions_in(text, language)
            books.append((document, text.tokens, mentions, take_census(text, mentions, language)))
        found, _ = survey([book[-1] for book in books], language, list(entries))
        brief = Brief(lang, "dependency", found.kinds, found.listed, found.markers)
        readings = (read_book(*book[:-1], book[-1].cues, brief, Authority()) for book in books)
        ledger = Ledger(account_of(reading, brief)[0] for reading in readings)
        self.cast = Cast(
            ledger, find_world(ledger, link_books(ledger, language, separate), language, []), language
        )
        self.cast.seed(list(entries), separate)
        self.cast.finish()

    def bearers(self, name):
        """Each member that is written so, and how often."""
        found = Counter()
        for usage, member in zip(self.cast.ledger.usages, self.cast.member_of, strict=True):
            if name in usage.written:
                found[member] += usage.written[name]
        return found

    def __getitem__(self, name):
        (member,) = self.bearers(name)
        return member

    def ties(self):
        names = {member.id: member.name for member in self.cast.members}
        rows = tie_table(self.cast, contacts_between(self.cast)).to_dict("records")
        return {frozenset((names[row["source"]], names[row["target"]])): row for row in rows}

    def does(self, name):
        table = action_table(self.cast)
        own = table[
            (table.member == self.cast.members.index(self[name]))
            & (table.patient == 0)
            & (table["count"] > 0)
        ]
        return set(own.verb)

    def places(self, name):
        table = visit_table(self.cast)
        return {
            self.cast.members[p].name
            for p in table[table.member == self.cast.members.index(self[name])].place
        }


@pytest.fixture(scope="session")
def read():
    return Reading

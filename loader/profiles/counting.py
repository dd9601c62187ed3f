"""Count what the characters of a book say, do and visit."""

from collections import Counter

import numpy as np
from msgspec.structs import asdict

from ..characters.annotation import Annotation
from ..characters.evidence import gather
from ..records.book_facts import (
    NARRATOR,
    BookFacts,
    BookMentions,
    Contacts,
    MentionRows,
    Presence,
    Usage,
    VerbCounts,
    Visits,
)
from ..records.mention import NOBODY, Form, Kind
from ..records.settings import BookContext
from ..records.table import columns_of
from ..records.tokens import Tokens
from .actions import Actions, find_actions
from .contacts import Sentences, spoken_contacts, verb_contacts
from .places import find_visits


def count_facts(annotation: Annotation, context: BookContext) -> tuple[BookFacts, BookMentions]:
    discourse, naming, resolution = annotation
    tokens, mentions, sentences = discourse.text.tokens, discourse.mentions, Sentences(discourse)
    usages, usage, book_mentions = _usages(annotation, sentences)
    # One more place, for no usage.
    book_character = np.array([used.book_character for used in usages] + [NOBODY])[usage]
    kinds = np.array([found.kind for found in naming.book_characters] + [Kind.OTHER])[book_character[:-1]]

    actions = find_actions(tokens, mentions, context.strategy)
    markers = frozenset(context.markers)
    who, place = columns_of(
        find_visits(tokens, mentions, actions, markers, context.strategy, context.language, kinds), 2
    )
    # Ties rest on the parse, whichever strategy the profiles use.
    parsed = actions if context.strategy == "dependency" else find_actions(tokens, mentions)
    by_verb = verb_contacts(discourse, parsed, usage, sentences)
    done = _count_verbs(tokens, actions, usage, book_character, sentences)
    lemmas = np.union1d(by_verb.verb, done.verb)
    by_verb, done = (
        by_verb.replaced(verb=lemmas.searchsorted(by_verb.verb)),
        done.replaced(verb=lemmas.searchsorted(done.verb)),
    )
    visits = Visits(**asdict(sentences.around(discourse.heads[place])), who=usage[who], place=usage[place])
    book_facts = BookFacts(
        naming.book_characters,
        usages,
        verbs=[tokens.strings[lemma].lower() for lemma in lemmas.tolist()],
        chapter_starts=discourse.chapter_starts,
        signs=gather(discourse, resolution.named, resolution),
        contacts=Contacts.joined([by_verb, spoken_contacts(discourse, resolution, usage, sentences)]),
        actions=VerbCounts.joined([done]),
        visits=Visits.joined([visits]),
        presence=_presence(book_mentions.rows),
    )
    return book_facts, book_mentions


def _usages(annotation: Annotation, sentences: Sentences) -> tuple[list[Usage], np.ndarray, BookMentions]:
    """The array gives each mention's usage, and has one more place, for no mention."""
    discourse, naming, resolution = annotation
    numbers: dict[tuple[int, str], int] = {}
    firsts: list[int] = []
    own = [NOBODY] * (len(discourse.mentions) + 1)
    for index, (key, _, _) in sorted(naming.usage.items()):
        if (book_character := naming.owner[index]) != NOBODY:
            own[index] = numbers.setdefault((book_character, key), len(firsts))
            if own[index] == len(firsts):
                firsts.append(index)

    usage = np.array(
        [
            mine if mine != NOBODY else own[anchor]
            for mine, anchor in zip(own, resolution.anchor, strict=True)
        ],
        np.int32,
    )
    names: dict[str, int] = {}
    written: list[Counter[str]] = [Counter() for _ in firsts]
    pronouns, rows = [0] * len(firsts), []
    placed = np.flatnonzero(usage != NOBODY)
    for index, number in zip(placed.tolist(), usage[placed].tolist(), strict=True):
        mention, (key, form, _) = discourse.mentions[index], naming.usage[firsts[number]]
        if own[index] != NOBODY and key != NARRATOR:
            written[number][mention.name] += 1
        else:
            form = mention.form
            pronouns[number] += form == Form.PRONOUN
        rows.append((form, names.setdefault(mention.name, len(names)), mention.first, mention.stop - 1))
    form, name, first, last = columns_of(rows, 4)
    tokens, passages = discourse.text.tokens, sentences.around(discourse.heads[firsts]).rows("start", "end")
    found = MentionRows(
        usage[placed], form, name, first, discourse.chapter[first], tokens.start[first], tokens.end[last]
    )
    usages = [
        Usage(naming.owner[index], *naming.usage[index], start, end, dict(spellings), count)
        for index, (start, end), spellings, count in zip(firsts, passages, written, pronouns, strict=True)
    ]
    return usages, usage, BookMentions(list(names), MentionRows.joined([found]))


def _count_verbs(
    tokens: Tokens, actions: Actions, usage: np.ndarray, book_character: np.ndarray, sentences: Sentences
) -> VerbCounts:
    """Each verb is the number of its lemma among the tokens' strings."""
    who = book_character[actions.mention]
    told = np.flatnonzero((who != NOBODY) & (actions.negated | ~actions.unreal))
    # "Ada, his sister, left" is one leaving.
    codes = (
        actions.verb[told].astype(np.int64) * (book_character.max() + 1) + who[told]
    ) * 2 + actions.patient[told]
    told = told[np.unique(codes, return_index=True)[1]]
    told = told[np.argsort(actions.negated[told], kind="stable")]
    verb, negated = actions.verb[told], actions.negated[told]
    return VerbCounts(
        **asdict(sentences.around(verb)),
        who=usage[actions.mention[told]],
        verb=tokens.lemma[verb],
        is_patient=actions.patient[told],
        affirmed=~negated,
        negated=negated,
    ).grouped("who", "verb", "is_patient", sums=["affirmed", "negated"])


def _presence(mentions: MentionRows) -> Presence:
    named = mentions[mentions.form != Form.PRONOUN]
    once = np.ones_like(named.usage)
    return Presence(named.usage, 0 * once, named.chapter, once).grouped("who", "chapter", sums=["mentions"])

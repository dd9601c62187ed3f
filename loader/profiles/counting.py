"""Count what the characters of a book say, do and visit."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import asdict, replace

from ..annotation.annotation import Annotation
from ..records.book_facts import (
    Activity,
    Attributes,
    BookFacts,
    BookMentions,
    Contacts,
    MentionRows,
    Observations,
    Presence,
    Talk,
    VerbCounts,
    Visits,
    WordKind,
)
from ..records.mention import NOBODY, Form, Kind
from ..records.settings import BookContext
from ..records.table import columns_of
from ..records.tokens import Tokens
from .actions import Actions, actions_in, with_tags
from .attributes import find_attributes
from .contacts import Sentences, spoken_contacts, verb_contacts
from .keywords import find_keywords
from .places import are_seen, visits_in
from .plain_words import plain_words
from .plays import find_voices, with_stage_directions
from .quotations import Spoken
from .scenes import attendance, scene_spans
from .usages import Numbering, Usages, number_usages


def count_facts(
    annotation: Annotation, context: BookContext, numbering: Numbering | None = None
) -> tuple[BookFacts, BookMentions]:
    """`numbering` gives the usages to count against, if an earlier count and corrections have fixed them."""
    discourse, naming, *_ = annotation
    tree, tokens, sentences = discourse.tree, discourse.text.tokens, Sentences(discourse)
    placed = Usages(annotation, numbering or number_usages(naming))
    usage, (usages, book_mentions) = placed.of_mention, placed.records(sentences)
    book_character = np.array([used.book_character for used in usages] + [NOBODY])[usage]
    kinds = np.array([found.kind for found in naming.book_characters] + [Kind.OTHER])[book_character]
    # A pronoun is now of its character's kind.
    mentions = discourse.columns.replaced(kind=kinds)

    actions = actions_in(tree, mentions, context.strategy)
    if context.strategy == "dependency":
        actions = with_stage_directions(discourse, with_tags(annotation, actions))
    markers = frozenset(context.markers)
    who, place = columns_of(
        visits_in(tree, mentions, actions, markers, context.strategy, context.language), 2
    )
    scenes = annotation.scenes
    assert scenes
    if discourse.language.has_name_rules and context.strategy == "dependency":
        is_seen = are_seen(annotation, who, place)
        who, place = who[is_seen], place[is_seen]
    present = attendance(scenes, placed, sentences)
    # Ties rest on the parse, whichever strategy the profiles use.
    parsed = actions if context.strategy == "dependency" else actions_in(tree, mentions)
    by_verb = verb_contacts(annotation, parsed, usage, sentences)
    done = _deeds(tokens, actions, usage, book_character, sentences)
    lemmas = np.union1d(by_verb.verb, done.verb)
    by_verb, done = (
        by_verb.replaced(verb=lemmas.searchsorted(by_verb.verb)),
        done.replaced(verb=lemmas.searchsorted(done.verb)),
    )
    visits = Visits(**asdict(sentences.around(discourse.heads[place])), who=usage[who], place=usage[place])
    words, given = _attributes(annotation, placed, sentences)
    book_facts = BookFacts(
        naming.book_characters,
        usages,
        verbs=[tokens.strings[lemma].lower() for lemma in lemmas.tolist()],
        chapter_starts=discourse.chapter_starts,
        observations=Observations.joined([naming.observed_of_people()]),
        contacts=Contacts.joined([by_verb, *(spoken_contacts(own, sentences) for own in _spoken(placed))]),
        actions=VerbCounts.joined([done.grouped("who", "verb", "is_patient", sums=["affirmed", "negated"])]),
        visits=Visits.joined([visits]),
        presence=_presence(book_mentions.rows),
        doubts=placed.doubts(),
        talk=_talk(book_mentions),
        activity=_activity(book_mentions),
        words=words,
        attributes=given.grouped("who", "word", "kind", sums=["count", "expected"]),
        kin=placed.kin(),
        voices=find_voices(annotation, placed, present),
        scenes=scene_spans(scenes, placed, place),
        attendance=present,
    )
    return book_facts, replace(book_mentions, deeds=VerbCounts.joined([done]), attributes=given)


def _spoken(placed: Usages) -> Iterator[Spoken]:
    """With each turn's speaker; then with the second of those who speak it together, and so on."""
    yield from placed.levels
    chorus = placed.chorus
    place = np.arange(len(chorus)) - chorus.turn.searchsorted(chorus.turn)
    for own in (chorus[place == number] for number in np.unique(place)):
        speakers = np.full(len(placed.frame.speaker), NOBODY)
        speakers[own.turn] = own.usage
        yield placed.frame._replace(speaker=speakers)


def _attributes(annotation: Annotation, placed: Usages, sentences: Sentences) -> tuple[list[str], Attributes]:
    plain = plain_words(annotation.discourse)
    given, keywords = find_attributes(annotation, plain), find_keywords(annotation, plain)
    token = np.append(given.token, keywords.token)
    used, numbers = np.unique(plain.at[token], return_inverse=True)
    rows = Attributes(
        **asdict(sentences.around(token)),
        who=np.append(placed.of_mention[given.mention], placed.frame.speaker[keywords.turn]),
        word=numbers,
        kind=np.append(given.kind, np.full(len(keywords.turn), WordKind.SPEECH)),
        count=np.ones_like(token),
        expected=np.append(np.zeros_like(given.token), np.round(100 * keywords.expected).astype(int)),
    )
    return [plain.words[word] for word in used.tolist()], Attributes.joined([rows[rows.who != NOBODY]])


def _activity(book_mentions: BookMentions) -> Activity:
    said = book_mentions.quotes.grouped("turn", sums=["words"])
    said, pronouns = (
        said[said.counted_speaker != NOBODY],
        book_mentions.rows[book_mentions.rows.form == Form.PRONOUN],
    )
    none, no_words = 0 * said.turn, 0 * pronouns.usage
    spoken = Activity(said.speaker, none, said.chapter, none, none + 1, said.words)
    traced = Activity(pronouns.usage, no_words, pronouns.chapter, no_words + 1, no_words, no_words)
    return Activity.joined([spoken, traced]).grouped("who", "chapter", sums=["pronouns", "quotes", "words"])


def _deeds(
    tokens: Tokens, actions: Actions, usage: np.ndarray, book_character: np.ndarray, sentences: Sentences
) -> VerbCounts:
    """What each usage does or undergoes. `verb` indexes the lemma in the tokens' strings."""
    who = book_character[actions.mention]
    told = np.flatnonzero((who != NOBODY) & (actions.negated | ~actions.unreal))
    # "Ada, his sister, left" is one leaving.
    codes = (
        actions.verb[told].astype(np.int64) * (book_character.max(initial=0) + 1) + who[told]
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
    )


def _talk(book_mentions: BookMentions) -> Talk:
    turns, heard = book_mentions.quotes.grouped("turn", sums=["words"]), book_mentions.hearers
    unheard = np.setdiff1d(turns.turn, heard.turn)
    turn, hearer = np.append(heard.turn, unheard), np.append(heard.usage, np.full(len(unheard), NOBODY))
    return Talk.joined([Talk(0 * turn, turn, turns.words[turn], turns.counted_speaker[turn], hearer)])


def _presence(mentions: MentionRows) -> Presence:
    named = mentions[mentions.form != Form.PRONOUN]
    once = np.ones_like(named.usage)
    return Presence(named.usage, 0 * once, named.chapter, once).grouped("who", "chapter", sums=["mentions"])

"""The nouns of kinship: whose "sister" each is, and whom the sentence itself says that she is."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...grammar.clauses import SUBJECTS
from ...languages.kinship import KinWord
from ...records.kin import Bond, Relation, bond
from ...records.mention import NOBODY, Form, Gender, Mention
from ...records.tokens import Feature, Pos, Role
from .clauses import NO_REFERENT, ClauseReader, Referent

_CASES = int(Feature.NOMINATIVE | Feature.GENITIVE | Feature.DATIVE | Feature.INSTRUMENTAL | Feature.LOCATIVE)
_NO_WORD = KinWord(Relation.COUSIN, Gender.UNKNOWN)
_AFTER_A_NOUN = (Role.NOUN_MODIFIER, Role.APPOSITION)
# In tokens.
_LONGEST_APPOSITION = 12
# Those that stand before a name as a title does: "Aunt Ada". "Father Hugh" is a priest.
_TITLES = (Relation.AUNT, Relation.UNCLE, Relation.COUSIN, Relation.GRANDPARENT)


class Slot(NamedTuple):
    """ "Ada's sister", whoever she is."""

    possessor: int
    word: KinWord

    def bond(self, bearer: int) -> Bond:
        one, other = (self.possessor, bearer) if self.word.is_reversed else (bearer, self.possessor)
        return bond(one, self.word.relation, other)


class KinNoun(NamedTuple):
    mention: int
    slot: Slot
    # That the possessor is right.
    confidence: float
    is_address: bool
    # Those whom the sentence says that it means.
    stated: list[Referent]


def kin_nouns(reader: ClauseReader, among: np.ndarray | bool = True) -> Iterator[KinNoun]:
    """`among` is a mask over the mentions."""
    discourse, words = reader.discourse, reader.words
    for index, noun, rest in _with_kin_words(reader, among):
        mention, word = discourse.mentions[index], words.nouns[noun]
        if _is_spoiled(reader, mention):
            continue
        if rest and noun in discourse.language.married_titles:
            # "Meine liebe Frau Vogt" is not my wife.
            continue
        is_address = bool(discourse.is_vocative[index])
        if is_address and noun in words.loose_addresses:
            continue
        # "Papa" may be a name in its own right.
        own = [Referent(reader.named[index], 1.0)] if reader.named[index] != NOBODY else []
        if mention.form == Form.NAME and rest and not own:
            continue
        possessors = list(_possessors(reader, mention.head)) or list(
            _possessors(reader, mention.first - 1) if rest else ()
        )
        if not possessors and (not rest or word.relation in _TITLES):
            possessors = [_understood(reader, mention, noun, is_address)]
        for possessor in possessors:
            if possessor.person != NOBODY:
                stated = own or ([] if is_address else list(_stated(reader, index)))
                stated = [one for one in stated if one.person not in (NOBODY, possessor.person)]
                yield KinNoun(index, Slot(possessor.person, word), possessor.confidence, is_address, stated)


def in_laws(reader: ClauseReader) -> Iterator[frozenset[int]]:
    """The two people of each "her brother-in-law", who may elsewhere be called brother and sister."""
    discourse = reader.discourse
    nouns = discourse.language.reference.kin - reader.words.nouns.keys()
    for index in np.flatnonzero(discourse.columns.form == Form.DESCRIPTION).tolist():
        if (mention := discourse.mentions[index]).key in nouns and reader.person_of[index] != NOBODY:
            for possessor in _possessors(reader, mention.head):
                yield frozenset((possessor.person, reader.person_of[index]))


def _with_kin_words(reader: ClauseReader, among: np.ndarray | bool) -> Iterator[tuple[int, str, str]]:
    """Each such mention, with its noun and the name that follows, if any."""
    mentions, own, nouns = reader.discourse.mentions, reader.discourse.columns, reader.words.nouns
    # A parser may take the noun in "her brother Hugh" for a part of the name.
    is_led = (own.form == Form.NAME) & (own.first > 0) & reader.tree.spelled(nouns)[own.first - 1]
    is_led &= reader.discourse.mention_at[own.first - 1] == NOBODY
    chosen = np.flatnonzero(among & (own.form != Form.PRONOUN))
    for index, has_lead in zip(chosen.tolist(), is_led[chosen].tolist(), strict=True):
        noun, _, rest = mentions[index].key.partition(" ")
        if has_lead:
            yield index, reader.text.lemma[mentions[index].first - 1], mentions[index].key
        elif noun in nouns:
            yield index, noun, rest


def is_predicate(reader: ClauseReader, head: int) -> bool:
    role = reader.text.role[head]
    return role in (Role.PREDICATE, Role.OPEN_COMPLEMENT, Role.CLAUSAL_COMPLEMENT) or bool(
        reader.children(head, Role.SUBJECT)
    )


def _is_spoiled(reader: ClauseReader, mention: Mention) -> bool:
    text = reader.text
    if text.word[mention.first - 1] == "-" or text.word[mention.stop] == "-":
        return True
    return not reader.spoiling.isdisjoint(map(reader.lemma, reader.children(mention.head)))


def _possessors(reader: ClauseReader, head: int) -> Iterator[Referent]:
    """Those that the sentence itself gives. One whose person is unknown is given as NOBODY."""
    text, words = reader.text, reader.words
    for child in reader.children(head):
        role, lemma = text.role[child], reader.lemma(child)
        if lemma in words.possessives:
            who = (reader.voice, reader.hearer, reader.subject_over)[words.possessives[lemma] - 1]
            yield who(head)
        elif role == Role.POSSESSOR and reader.tree.relative_pronouns[child]:
            yield reader.at(text.head[text.head[head]])
        elif role == Role.POSSESSOR or (role == Role.DETERMINER and _is_mention(reader, child)):
            yield reader.at(child)
        elif role in _AFTER_A_NOUN and _is_possessing(reader, child):
            yield from map(reader.at, reader.with_conjuncts(child)[:1])
        else:
            continue
        return
    above = text.head[head]
    if text.role[head] == Role.CONJUNCT and text.lemma[above] in words.nouns and head - above <= 3:
        # "Her father and mother".
        if not reader.children(head, Role.DETERMINER):
            yield from _possessors(reader, above)
    elif text.role[head] == Role.OBJECT and text.lemma[above] in words.having_verbs:
        if reader.is_fact(above):
            yield reader.at(reader.discourse.subject[above])
    elif words.drops_possessives and text.role[head] == Role.SUBJECT and not reader.tree.is_negated[above]:
        owners = (c for c in reader.children(above) if reader.preposition(c) in words.possessor_prepositions)
        if text.lemma[above] in words.being_verbs:
            yield from map(reader.at, owners)


def _is_mention(reader: ClauseReader, token: int) -> bool:
    return reader.mention_at[token] != NOBODY


def _is_possessing(reader: ClauseReader, token: int) -> bool:
    if preposition := reader.preposition(token):
        return preposition in reader.words.possessor_prepositions
    text = reader.text
    if text.pos[token] in (Pos.PRON, Pos.DET):
        return text.role[token] != Role.APPOSITION
    noun, referent = text.head[token], reader.at(token)
    # In «сестры Анны» both are genitive, and Anna may be the sister.
    gender = reader.words.nouns.get(text.lemma[noun], _NO_WORD).gender
    may_be_one = text.features[noun] & Feature.GENITIVE and reader.may_be(referent.person, gender)
    return bool(text.features[token] & Feature.GENITIVE) and not may_be_one


def _understood(reader: ClauseReader, mention: Mention, noun: str, is_address: bool) -> Referent:
    """Whose a bare "mamma" is."""
    text, words, head = reader.text, reader.words, mention.head
    is_said = text.role[head] == Role.APPOSITION or is_predicate(reader, head)
    if reader.children(head, Role.DETERMINER) or mention.plural or (is_said and not is_address):
        return NO_REFERENT
    word = words.nouns[noun]
    is_elder = word.relation in (Relation.PARENT, *_TITLES) and not word.is_reversed
    is_told = words.drops_possessives and not reader.is_spoken(head)
    if is_told and noun in reader.nouns_as_names:
        return NO_REFERENT
    if is_told and (over := reader.subject_over(head)) != NO_REFERENT:
        return Referent(over.person, over.confidence * 0.7)
    if is_address or is_elder or words.drops_possessives:
        person, confidence = reader.voice(head)
        return Referent(person, confidence * (1 if is_address or not words.drops_possessives else 0.5))
    return NO_REFERENT


def _stated(reader: ClauseReader, index: int) -> Iterator[Referent]:
    discourse, text = reader.discourse, reader.text
    mention = discourse.mentions[index]
    head, above = mention.head, text.head[mention.head]
    beside = reader.children(head, Role.APPOSITION)
    if text.role[head] == Role.APPOSITION:
        beside.append(above)
    if index + 1 < len(discourse.mentions) and discourse.mentions[index + 1].first == mention.stop:
        # In "without her husband Ada could not go", Ada has a part of her own.
        following = discourse.mentions[index + 1].head
        is_apart = text.role[following] == Role.SUBJECT and text.head[head] != following
        if not _is_possessing(reader, following) and not is_apart:
            beside.append(following)
    for token in dict.fromkeys(beside):
        if abs(token - head) <= _LONGEST_APPOSITION and _is_in_apposition(reader, mention, token):
            yield from _each(reader, mention, token, Form.NAME)
    if (subject := _equated(reader, head)) != NOBODY:
        yield from _each(reader, mention, subject)


def _is_in_apposition(reader: ClauseReader, noun: Mention, token: int) -> bool:
    text, discourse = reader.text, reader.discourse
    cases = [text.features[side] & _CASES for side in (noun.head, token)]
    if min(cases) and cases[0] != cases[1]:
        return False
    index, turn = discourse.mention_at[token], discourse.turn_of[discourse.mention_at[noun.head]]
    if turn != NOBODY and index in discourse.turns[turn].vocatives:
        return False
    # "It is about my father, Mr. Thorne" is as often said to him.
    is_set_off = token > noun.head and text.word[noun.stop] == "," and not noun.plural
    if is_set_off and reader.hearer(token).person == reader.at(token).person:
        return False
    if is_set_off and _is_wanted_as_subject(reader, token):
        return False
    # A list: "Ada, her sister, and Hugh".
    is_listed = any(reader.children(side, Role.CONJUNCT) for side in (noun.head, token))
    return noun.plural or not is_listed or (abs(noun.head - token) <= 2 and token > noun.head)


def _is_wanted_as_subject(reader: ClauseReader, name: int) -> bool:
    """As in "on hearing of her husband, Hugh, who stood by, was silent"."""
    text, token = reader.text, name
    while (above := text.head[token]) != token:
        if text.role[token] in SUBJECTS:
            return False
        token = above
    return token > name and text.pos[token] in (Pos.VERB, Pos.AUX) and not reader.children(token, *SUBJECTS)


def _equated(reader: ClauseReader, head: int) -> int:
    """The other side of "was"."""
    text, above = reader.text, reader.text.head[head]
    if reader.children(head, Role.SUBJECT) and text.pos[head] == Pos.NOUN:
        return reader.discourse.subject[head] if reader.is_fact(head) else NOBODY
    if text.lemma[above] not in reader.words.being_verbs or not reader.is_fact(above):
        return NOBODY
    if text.role[head] in (Role.PREDICATE, Role.OPEN_COMPLEMENT):
        return reader.discourse.subject[above]
    if text.role[head] == Role.SUBJECT:
        return next(iter(reader.children(above, Role.PREDICATE)), NOBODY)
    return NOBODY


def _each(reader: ClauseReader, noun: Mention, token: int, form: Form | None = None) -> Iterator[Referent]:
    gender = reader.words.nouns[noun.key.partition(" ")[0]].gender
    for own in reader.with_conjuncts(token) if noun.plural else [token]:
        index, referent = reader.discourse.mention_at[own], reader.at(own)
        is_known = referent.person != NOBODY and (form is None or reader.named[index] != NOBODY)
        if is_known and reader.may_be(referent.person, gender):
            yield referent

"""Whom a tag's noun or pronoun fits: "said the old lady", "said her father", "said she"."""

import numpy as np

from ....learning.features import scaled
from ....records.mention import NOBODY, Form, Gender
from ....records.table import columns_of
from ....records.tokens import Pos, Role
from ...arrays import distinct, rank, shifted
from ..candidates import Candidates, Columns, Occurrences, nearness

# In tokens: how far a noun may stand from the name that it goes with.
_NEAR = 150


def description_features(candidates: Candidates) -> Columns:
    yield from _titles(candidates)
    yield from _nouns(candidates)
    yield from _pronouns(candidates)


def _titles(candidates: Candidates) -> Columns:
    """By the words in the candidate's names and next before them."""
    said = candidates.utterances
    lemma, language = said.discourse.text.lemma, said.discourse.language
    named = np.flatnonzero((said.person != NOBODY) & (said.form != Form.PRONOUN))
    tokens, bearers = said.discourse.text.tokens, {}
    firsts, lasts = said.discourse.columns.first[named], said.discourse.columns.stop[named] - 1
    places = np.concatenate([firsts - 1, firsts, (firsts + lasts) // 2, lasts])
    size = len(said.roster.genders) + 1
    words, people = distinct([(tokens.lemma[places], np.tile(said.person[named], 4))], size)
    for word, who in zip(words.tolist(), people.tolist(), strict=True):
        bearers.setdefault(tokens.strings[word].lower().rstrip("."), set()).add(who)
    nouns = [(row, lemma[said.subject[row]].lower()) for row in np.flatnonzero(said.is_described).tolist()]
    pairs = [(row, who) for row, noun in nouns for who in bearers.get(noun, ())]
    yield "tag is a title of theirs", candidates.counts(*columns_of(pairs, 2)) > 0
    married = [who for title in language.married_titles for who in bearers.get(title, ())]
    is_married = np.isin(candidates.who, married)
    for name, words in (("an elder", language.speech.elder_nouns), ("kin", language.speech.kin_nouns)):
        is_so = np.append(said.discourse.tree.spelled(words), False)
        yield f"tag is {name}", is_so[said.subject]
        yield f"married, and tag is {name}", is_married & is_so[said.subject][:, None]
    yield "married", is_married
    # The last word of a longer name is taken for the family's.
    family = np.arange(size) + len(tokens.strings)
    family[said.person[named[lasts > firsts]]] = tokens.lemma[lasts[lasts > firsts]]
    for step in (-1, 1):
        other = shifted(said.tagged, step, NOBODY)
        is_kin = (family[candidates.who] == family[other][:, None]) & ~candidates.are(other)
        yield f"of the family of {step:+}", is_kin


def _nouns(candidates: Candidates) -> Columns:
    """By whom the narration names next to the same noun, anywhere in the book."""
    said = candidates.utterances
    discourse, is_told = said.discourse, said.around == NOBODY
    heads, tokens = discourse.heads, discourse.text.tokens
    nouns = np.flatnonzero(is_told & (said.form[:-1] == Form.DESCRIPTION))
    size, rows = len(said.roster.genders) + 1, np.flatnonzero(said.is_described)
    beside = {
        "follows": _named_beside(candidates, nouns, -1),
        "precedes": _named_beside(candidates, nouns, 0),
    }

    def uses(pairs: np.ndarray, code: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How often the code of each tag is paired with each candidate, and with anyone."""
        pairs, first = np.sort(pairs), code[:, None] * size
        own, everyone = np.zeros(candidates.who.shape, np.float32), np.zeros((len(said), 1), np.float32)
        wanted = first + candidates.who[rows]
        own[rows] = pairs.searchsorted(wanted, "right") - pairs.searchsorted(wanted)
        everyone[rows] = pairs.searchsorted(first + size) - pairs.searchsorted(first)
        return own, everyone

    def lemmas(at: np.ndarray) -> np.ndarray:
        return tokens.lemma[at].astype(np.int64)

    for name, code in (("noun", lemmas), ("phrase", said.phrases)):
        for side, who in beside.items():
            own, everyone = uses((code(heads[nouns]) * size + who)[who != NOBODY], code(said.subject[rows]))
            yield f"{name} {side} their name", own / (everyone + 2)
    apposed = np.flatnonzero(tokens.role[heads] == Role.APPOSITION)
    other = discourse.mention_at[tokens.head[heads[apposed]]]
    noun, who = np.append(tokens.head[heads[apposed]], heads[apposed]), said.person[np.append(apposed, other)]
    pairs = (lemmas(noun) * size + who)[(who != NOBODY) & (tokens.pos[noun] == Pos.NOUN)]
    yield "noun is said of them", uses(pairs, lemmas(said.subject[rows]))[0] > 0


def _named_beside(candidates: Candidates, mentions: np.ndarray, step: int) -> np.ndarray:
    """For each mention, the last (-1) or the next (0) person of its gender whom the narration names."""
    said = candidates.utterances
    heads, person = said.discourse.heads, said.person[:-1]
    genders, found = np.append(said.roster.genders, 0)[person], np.full(len(mentions), NOBODY)
    is_named = (said.around == NOBODY) & (person != NOBODY) & (said.grammatical_person[:-1] == 3)
    for gender in Gender:
        own = said.gender_of[mentions] == gender
        fits = (genders == gender) | (genders == 0) | (gender == 0)
        names = np.append(np.flatnonzero(is_named & fits), NOBODY)
        beside = names[names[:-1].searchsorted(mentions[own] + 1 + step) + step]
        is_near = np.abs(heads[beside] - heads[mentions[own]]) < _NEAR
        found[own] = np.where(is_near, said.person[beside], NOBODY)
    return found


def _pronouns(candidates: Candidates) -> Columns:
    """By whom the links between mentions take each "he" and "the old man" for."""
    said, meant = candidates.utterances, candidates.meant
    heads, is_told = said.discourse.heads, said.around == NOBODY
    chances = candidates.may_be(np.maximum(said.tag, said.actor))
    yield "tag means", chances
    yield "odds that tag means", np.log(chances + 0.01) / 3
    yield "tag means anyone", chances.sum(axis=1)
    for step in (-2, -1, 1, 2):
        yield f"tag means {step:+}", candidates.beside(chances, step)
    chances = candidates.may_be(said.said_to)
    for step in (-1, 0, 1):
        yield f"may be said to {step:+}", candidates.beside(chances, step) if step else chances
    acts = is_told & said.is_subject
    occurrences = Occurrences(candidates, meant[:-1][acts], heads[acts])
    since = nearness(occurrences.since(said.first))
    yield "may act lately", since
    yield "may act last", rank(since)
    yield "may act here", scaled(occurrences.between(said.first - 400, said.first))
    # The same pronoun, or a stranger's noun, may have come since the candidate's name.
    for name, chosen in (
        ("pronoun", said.form[:-1] == Form.PRONOUN),
        ("stranger", said.form[:-1] == Form.DESCRIPTION),
    ):
        distance = np.full(len(said), len(said.discourse.text) + 10**6)
        for gender in (Gender.MALE, Gender.FEMALE):
            places = heads[acts & chosen & (said.person[:-1] == NOBODY) & (said.gender_of[:-1] != 3 - gender)]
            last = np.append(places, -(10**6))[places.searchsorted(said.first) - 1]
            distance = np.where(said.gender == 3 - gender, distance, np.minimum(distance, said.first - last))
        yield f"{name} acts lately", nearness(distance)

"""The uses of one description within one stretch of a book, such as "the tall porter": an episode."""

import numpy as np

from ...records.columns import numbered
from ...records.mention import NOBODY, Form
from ...records.table import Table
from ...records.tokens import Pos, Role
from ..discourse import Discourse

# In tokens. An episode ends after so long a silence: of a bare noun that fits anyone, and of any other.
_SILENCE = (2500, 10_000)
# "The man" so soon after "the old man" is he, and "a porter" so shortly before "the porter" brings him in.
_SOON = 300
# An adjective that stands less often with its noun is a passing one: "the astonished porter".
_RECURS = 3
# An episode in which nobody speaks is weighed only if it has so many uses.
_FEWEST_SILENT = 8


class Uses(Table, frozen=True):
    """Sorted by episode and then by place. `owner` is the person whom the mention `possessor` names."""

    episode: np.ndarray
    mention: np.ndarray
    gender: np.ndarray
    is_qualified: np.ndarray
    is_new: np.ndarray
    possessor: np.ndarray
    owner: np.ndarray


def find_uses(discourse: Discourse, person: np.ndarray, fewest_silent: int = _FEWEST_SILENT) -> Uses:
    """`person` is whom each mention names."""
    tree, own, words = discourse.tree, discourse.columns, discourse.language.reference
    nouns = (own.form == Form.DESCRIPTION) & (own.plural == 0) & (discourse.turn_of == NOBODY)
    is_said_of = tree.plays(Role.PREDICATE, Role.OPEN_COMPLEMENT) | tree.governs(tree.plays(Role.COPULA))
    is_vague = tree.governs(tree.spelled(words.quantifying | words.comparing))
    is_tag = np.isin(np.arange(len(own)), discourse.turn_columns.tag)
    mention = np.flatnonzero(nouns & (person == NOBODY) & (is_tag | ~(is_said_of | is_vague)[own.head]))
    head, is_tag, is_kin = own.head[mention], is_tag[mention], tree.spelled(words.kin | words.relations)

    owning = tree.plays(Role.POSSESSOR, Role.DETERMINER) | (
        tree.plays(Role.NOUN_MODIFIER) & is_kin[tree.head]
    )
    possessor = discourse.mention_at[tree.child(owning & (discourse.mention_at[:-1] != NOBODY))[head]]
    owner = np.append(person, NOBODY)[possessor]
    is_owned = tree.governs(tree.plays(Role.POSSESSOR))[head] | (possessor != NOBODY)
    is_new = tree.governs(tree.spelled(words.introducing))[head] & ~is_owned
    is_known = ((own.definite[mention] > 0) | is_tag) & ~is_new & ~is_owned
    # "Her father" is another man for each "her", and is left to the pronouns and the family.
    is_known |= (owner != NOBODY) | (np.append(own.form, NOBODY)[possessor] == Form.DESCRIPTION)
    # Where there are no articles, nothing else shows that someone in particular is meant.
    is_known &= bool(discourse.language.speech.articles) | tree.plays(Role.SUBJECT)[head] | is_tag

    noun = numbered([discourse.mentions[index].key for index in mention.tolist()])[1]
    lemma = np.append(tree.tokens.lemma, NOBODY).astype(np.int64)
    is_modifier = tree.plays(Role.ADJECTIVE, Role.NAME_PART) & tree.tagged(Pos.ADJ, Pos.NOUN, Pos.VERB)
    is_modified = is_modifier[head - 1] & (tree.head[head - 1] == head) & (owner == NOBODY)
    modifier = np.where(is_modified, lemma[head - 1], NOBODY)
    lasting = _lasting(noun, modifier, head, is_known)
    whose = np.where(owner != NOBODY, -2 - owner, lemma[np.append(own.head, NOBODY)[possessor]])
    key = np.unique([noun, lasting, whose], axis=1, return_inverse=True)[1].ravel()
    is_vague = tree.spelled(words.anyone | words.relations)[head]
    silence = np.where(is_vague & (lasting == NOBODY), *_SILENCE)
    silence[(owner != NOBODY) & ~is_vague] = len(discourse.text)
    episode = _episodes(key, head, silence, is_known, is_new & is_tag)
    _bring_in(episode, noun, head, is_new)

    uses, tags = (np.bincount(episode + 1, marked) for marked in (None, is_tag))
    is_qualified = is_modified & ((modifier == lasting) | (uses[episode + 1] == 1))
    found = Uses(episode, mention, own.gender[mention], is_qualified, is_new, possessor, owner)
    found = found[(episode != NOBODY) & ((tags > 0) | (uses >= fewest_silent))[episode + 1]]
    return found.replaced(episode=np.unique(found.episode, return_inverse=True)[1]).sorted_by("episode")


def _lasting(noun: np.ndarray, modifier: np.ndarray, head: np.ndarray, is_known: np.ndarray) -> np.ndarray:
    """For each use, the adjective that belongs to its description, or NOBODY."""
    phrase = np.unique([noun, modifier], axis=1, return_inverse=True)[1].ravel()
    lasting = np.where(np.bincount(phrase, is_known)[phrase] >= _RECURS, modifier, NOBODY)
    last: dict[int, tuple[int, int]] = {}
    for row in np.flatnonzero(is_known).tolist():
        if lasting[row] != NOBODY:
            last[noun[row]] = head[row], lasting[row]
        elif head[row] - (before := last.get(noun[row], (-_SOON, NOBODY)))[0] < _SOON:
            lasting[row] = before[1]
    return lasting


def _episodes(
    key: np.ndarray, head: np.ndarray, silence: np.ndarray, is_known: np.ndarray, opens: np.ndarray
) -> np.ndarray:
    rows = np.flatnonzero(is_known | opens)
    rows = rows[np.argsort(key[rows], kind="stable")]
    is_first = (np.diff(key[rows], prepend=NOBODY) != 0) | (np.diff(head[rows], prepend=0) > silence[rows])
    episode = np.full(len(key), NOBODY)
    episode[rows] = np.cumsum(is_first | opens[rows]) - 1
    return episode


def _bring_in(episode: np.ndarray, noun: np.ndarray, head: np.ndarray, is_new: np.ndarray) -> None:
    """Give each episode the "a porter" that stands just before it."""
    numbers, firsts = np.unique(episode, return_index=True)
    for row in firsts[numbers != NOBODY].tolist():
        near = range(row - 1, int(head.searchsorted(head[row] - _SOON)) - 1, -1)
        before = next((own for own in near if noun[own] == noun[row]), row)
        if is_new[before] and episode[before] == NOBODY:
            episode[before] = episode[row]

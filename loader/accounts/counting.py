"""Count what the referents of a book say, do and visit."""

import numpy as np

from ..characters.evidence import gather
from ..characters.labels import NARRATOR
from ..discourse.resolution import Resolution
from ..discourse.scene import NOBODY, Scene
from ..mention import Form, Kind
from ..parsing.tokens import Tokens
from ..profiles.actions import Actions, find_actions
from ..profiles.places import find_visits
from ..tables import summed, table
from .dealings import Passages, spoken_contacts, verb_contacts
from .reading import Brief, Reading
from .records import Account, Placings, Usage
from .referents import Naming


def account_of(reading: Reading, brief: Brief) -> tuple[Account, Placings]:
    scene, naming, resolution = reading
    tokens, mentions = scene.text.tokens, scene.mentions
    passages = Passages(scene)
    usages, usage, placings = _usages(scene, naming, resolution, passages)
    for mention, number in zip(mentions, usage.tolist(), strict=False):
        mention.kind = Kind.OTHER if number == NOBODY else naming.referents[usages[number].referent].kind

    actions = find_actions(tokens, mentions, brief.strategy)
    visits = table(
        find_visits(tokens, mentions, actions, frozenset(brief.markers), brief.strategy, brief.language), 2
    )
    # Ties rest on the parse, whichever strategy the profiles use.
    parsed = actions if brief.strategy == "dependency" else find_actions(tokens, mentions)
    by_verb = verb_contacts(scene, parsed, usage, passages)
    done = _actions(tokens, actions, usage, usages, passages)
    lemmas, numbers = np.unique(np.concatenate([by_verb[:, 3], done[:, 1]]), return_inverse=True)
    by_verb[:, 3], done[:, 1] = np.split(numbers, [len(by_verb)])
    named = placings.rows[placings.rows[:, 1] != Form.PRONOUN]
    account = Account(
        naming.referents,
        usages,
        verbs=[tokens.strings[lemma].lower() for lemma in lemmas.tolist()],
        chapter_starts=scene.chapter_starts,
        evidence=gather(scene, resolution.named, resolution),
        contacts=np.concatenate([by_verb, spoken_contacts(scene, resolution, usage, passages)]).astype(
            np.int32
        ),
        actions=done,
        visits=np.column_stack([usage[visits], passages.around(scene.heads[visits[:, 1]])]).astype(np.int32),
        presence=summed(np.column_stack([named[:, [0, 4]], np.ones(len(named), np.int32)])),
    )
    return account, placings


def _usages(
    scene: Scene, naming: Naming, resolution: Resolution, passages: Passages
) -> tuple[list[Usage], np.ndarray, Placings]:
    """The array gives each mention's usage, and has one more place, for no mention."""
    numbers: dict[tuple[int, str], int] = {}
    usages: list[Usage] = []
    own = [NOBODY] * (len(scene.mentions) + 1)
    offsets = passages.around(scene.heads)
    for index, (key, form, reason) in sorted(naming.usage.items()):
        if (referent := naming.owner[index]) != NOBODY:
            own[index] = numbers.setdefault((referent, key), len(usages))
            if own[index] == len(usages):
                start, end = offsets[index].tolist()
                usages.append(Usage(referent, key, form, reason, start, end))

    usage = np.array(
        [
            mine if mine != NOBODY else own[anchor]
            for mine, anchor in zip(own, resolution.anchor, strict=True)
        ],
        np.int32,
    )
    names: dict[str, int] = {}
    rows = []
    placed = np.flatnonzero(usage != NOBODY)
    for index, number in zip(placed.tolist(), usage[placed].tolist(), strict=True):
        mention, used = scene.mentions[index], usages[number]
        form = mention.form
        if own[index] != NOBODY and used.key != NARRATOR:
            form = used.form
            used.written[mention.name] = used.written.get(mention.name, 0) + 1
        elif form == Form.PRONOUN:
            used.pronouns += 1
        rows.append(
            (number, form, names.setdefault(mention.name, len(names)), mention.first, mention.stop - 1)
        )
    found = table(rows, 5)
    first, tokens = found[:, 3], scene.text.tokens
    places = np.column_stack(
        [found[:, :4], scene.chapter[first], tokens.start[first], tokens.end[found[:, 4]]]
    )
    return usages, usage, Placings(list(names), places.astype(np.int32))


def _actions(
    tokens: Tokens, actions: Actions, usage: np.ndarray, usages: list[Usage], passages: Passages
) -> np.ndarray:
    """Rows of usage, the verb's lemma, is patient, affirmed, negated, start, end."""
    referent = np.array([used.referent for used in usages] + [NOBODY])[usage[actions.mention]]
    told = np.flatnonzero((referent != NOBODY) & (actions.negated | ~actions.unreal))
    # "Ada, his sister, left" is one leaving.
    codes = (actions.verb[told].astype(np.int64) * (len(usages) + 1) + referent[told]) * 2 + actions.patient[
        told
    ]
    told = told[np.unique(codes, return_index=True)[1]]
    told = told[np.argsort(actions.negated[told], kind="stable")]
    verb, negated = actions.verb[told], actions.negated[told]
    keys = (usage[actions.mention[told]], tokens.lemma[verb], actions.patient[told])
    return summed(np.column_stack([*keys, ~negated, negated, passages.around(verb)]).astype(np.int32), 3, 2)

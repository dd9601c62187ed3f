"""Where each person stands in a family tree: a row for each generation, couples side by side."""

from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

import networkx as nx
import numpy as np
from scipy.optimize import isotonic_regression

_SWEEPS = 12
# In points: between spouses, and between any others.
_CLOSE, _APART = 20, 12


class Tree(NamedTuple):
    """People are ids. Each pair has its confidence, and a parent stands first."""

    parents: dict[tuple[str, str], float]
    spouses: dict[tuple[str, str], float]
    siblings: dict[tuple[str, str], float]


def place(tree: Tree, centre: str, widths: Mapping[str, float]) -> dict[str, tuple[float, int]]:
    """Each one's middle and row."""
    row_of = _rows(tree, centre)
    couples = nx.Graph([pair for pair in tree.spouses if row_of[pair[0]] == row_of[pair[1]]])
    couples.add_nodes_from(row_of)
    blood = nx.Graph([*tree.parents, *tree.siblings])
    blood.add_nodes_from(row_of)
    rows: dict[int, list[list[str]]] = defaultdict(list)
    for household in nx.connected_components(couples):
        end = min(household, key=lambda person: (len(couples[person]), person))
        rows[row_of[end]].append(list(nx.dfs_preorder_nodes(couples, end)))
    reached = {
        person: number
        for number, person in enumerate(nx.dfs_preorder_nodes(nx.compose(couples, blood), centre))
    }
    x: dict[str, float] = {}
    for households in rows.values():
        households.sort(key=lambda household: min(reached[person] for person in household))
        _spread(households, dict.fromkeys(row_of, 0.0), widths, x)

    def wanted(person: str) -> float | None:
        return fmean(x[relative] for relative in blood[person]) if len(blood[person]) else None

    for sweep in range(_SWEEPS):
        for number in sorted(rows, reverse=bool(sweep % 2)):
            targets = {}
            for household in rows[number]:
                known = [own for own in map(wanted, household) if own is not None] or [x[household[0]]]
                targets |= {
                    person: fmean(known) if (own := wanted(person)) is None else own for person in household
                }
            if sweep < _SWEEPS - 4:
                _reorder(rows[number], targets, x, blood)
            _spread(rows[number], targets, widths, x)
    return {person: (x[person], row) for person, row in row_of.items()}


def _rows(tree: Tree, centre: str) -> dict[str, int]:
    steps = nx.DiGraph()
    for pairs, step in ((tree.siblings, 0), (tree.spouses, 0), (tree.parents, 1)):
        for one, other in pairs:
            steps.add_edges_from([(one, other, {"step": step}), (other, one, {"step": -step})])
    rows = {centre: 0}
    for known, new in nx.bfs_edges(steps, centre):
        rows[new] = rows[known] + steps[known][new]["step"]
    return rows


def _reorder(
    households: list[list[str]], targets: Mapping[str, float], x: Mapping[str, float], blood: nx.Graph
) -> None:
    """Each household goes where its relatives are, and turns each member towards their own."""
    households.sort(key=lambda own: (round(fmean(targets[person] for person in own)), x[own[0]]))
    middle = fmean(x[person] for own in households for person in own)
    for own in households:
        lean = targets[own[0]] - targets[own[-1]]
        if not lean and len(own) > 1:
            # One who married in stands on the outside.
            lean = (len(blood[own[0]]) - len(blood[own[-1]])) * (middle - x[own[0]])
        if lean > 0:
            own.reverse()


def _spread(
    households: list[list[str]],
    targets: Mapping[str, float],
    widths: Mapping[str, float],
    x: dict[str, float],
) -> None:
    """As near their targets as they can be in this order."""
    offsets, edge = {}, 0.0
    for household in households:
        for person in household:
            offsets[person] = edge + widths[person] / 2
            edge += widths[person] + (_APART if person == household[-1] else _CLOSE)
    shifts = [fmean(targets[person] - offsets[person] for person in household) for household in households]
    for household, shift in zip(households, isotonic_regression(np.array(shifts)).x.tolist(), strict=True):
        x.update({person: offsets[person] + shift for person in household})

"""A family tree for print."""

import os
import textwrap
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch, Patch

from ..common.errors import CastgraphError
from ..cypher.read import profiles
from . import check_figure
from .drawing import one_line
from .generations import FamilyTree, place
from .printing import print_figure
from .scene import text_sizes, wrapped

_FILLS = {"female": "#fbe3d0", "male": "#d9e8f5", None: "#ececec"}
_LINE, _MARRIAGE = "#555555", "#a33b20"
# In points.
_FONT, _BOX, _ROW, _MARGIN, _NARROWEST = 8.5, 36, 90, 18, 430
_DOTTED = (0, (1, 1.5))


def draw_family(
    name: str, path: str | os.PathLike, *, top: int = 30, corpus: str | None = None, replace: bool = False
) -> int:
    """Draw the tree round a character, with their `top` nearest relatives. Returns how many people it has."""
    check_figure(path := Path(path), replace)
    centre, rows, relatives = profiles.family_tree(name, corpus=corpus, limit=top)
    if not rows:
        raise CastgraphError(
            f"No parent, child, spouse or sibling of {centre['name']} is known: "
            "`castgraph set-relation` adds one."
        )
    people = {row[end]["id"]: dict(row[end]) for row in rows for end in ("source", "target")}
    tree = FamilyTree({}, {}, {})
    for row in rows:
        pairs = tree[("PARENT_OF", "SPOUSE_OF", "SIBLING_OF").index(row["relation"].type)]
        pairs[row["source"]["id"], row["target"]["id"]] = row["relation"].get("confidence", 1)
    others = [f"{row['name']} ({row['relation']})" for row in relatives if row["id"] not in people]
    print_figure(lambda: _Drawing(tree, centre["id"], people).figure(others), path)
    return len(people)


class _Drawing:
    """One unit is one point on paper, and `y` grows downwards."""

    def __init__(self, tree: FamilyTree, centre: str, people: dict[str, dict]) -> None:
        self.tree, self.centre, self.people = tree, centre, people
        self.labels = {id: wrapped(person["name"], 14) for id, person in people.items()}
        sizes = text_sizes(list(self.labels.values()), np.full(len(people), _FONT))
        self.widths = dict(zip(people, np.maximum(1.12 * sizes[:, 0] + 10, 44).tolist(), strict=True))
        self._has_orphans = bool(tree.siblings)
        places = place(tree, centre, self.widths)
        self.x = {id: x for id, (x, _) in places.items()}
        self.y = {id: row * _ROW for id, (_, row) in places.items()}

    def figure(self, others: list[str]) -> Figure:
        left = min(x - self.widths[id] / 2 for id, x in self.x.items())
        right = max(x + self.widths[id] / 2 for id, x in self.x.items())
        width = max(right - left + 2 * _MARGIN, _NARROWEST)
        note = textwrap.wrap(one_line("Also: " + ", ".join(others[:20])), int(width / 4.6)) if others else []
        top, bottom = min(self.y.values()) - _BOX - 44, max(self.y.values()) + _BOX + 30 + 11 * len(note)
        figure, middle = Figure(figsize=(width / 72, (bottom - top) / 72)), (left + right) / 2
        axes = figure.add_axes(
            (0, 0, 1, 1), xlim=(middle - width / 2, middle + width / 2), ylim=(bottom, top)
        )
        axes.set_axis_off()
        title = f"The family of {one_line(self.people[self.centre]['name'])}"
        axes.text(middle, top + 20, title, ha="center", size=12, weight="bold")
        axes.text(middle, bottom - 32, "\n".join(note), ha="center", va="bottom", size=7.5, color="#333333")
        self._draw_marriages(axes)
        self._draw_descent(axes)
        for id, label in self.labels.items():
            own, is_centre = self.widths[id], id == self.centre
            box = FancyBboxPatch(
                (self.x[id] - own / 2, self.y[id] - _BOX / 2), own, _BOX, "round,pad=0,rounding_size=5",
                fc=_FILLS.get(self.people[id].get("gender"), _FILLS[None]),
                ec="#222222" if is_centre else "#909090", lw=1.6 if is_centre else 0.6, zorder=3,
            )  # fmt: skip
            axes.add_patch(box)
            weight = "bold" if is_centre else "normal"
            axes.text(
                self.x[id], self.y[id], label, ha="center", va="center", size=_FONT, weight=weight, zorder=4
            )
        key = [
            Patch(fc=_FILLS["female"], ec="#909090", lw=0.6, label="woman"),
            Patch(fc=_FILLS["male"], ec="#909090", lw=0.6, label="man"),
            Line2D([], [], color=_MARRIAGE, lw=2, label="married"),
            Line2D([], [], color=_LINE, lw=1, label="children"),
            *[Line2D([], [], color=_LINE, lw=1, ls=_DOTTED, label="siblings, parents not known")]
            * self._has_orphans,
        ]
        axes.legend(handles=key, loc="lower center", ncols=len(key), frameon=False, fontsize=7.5)
        return figure

    def _draw_marriages(self, axes: Axes) -> None:
        for one, other in self.tree.spouses:
            xs, ys = [self.x[one], self.x[other]], [self.y[one], self.y[other]]
            if not self._are_neighbours(one, other):
                below = max(ys) + _BOX / 2 + 6
                xs, ys = [xs[0] + 6, xs[0] + 6, xs[1] + 6, xs[1] + 6], [ys[0], below, below, ys[1]]
            axes.plot(xs, ys, color=_MARRIAGE, lw=2, zorder=2)

    def _are_neighbours(self, one: str, other: str) -> bool:
        low, high = sorted((self.x[one], self.x[other]))
        return self.y[one] == self.y[other] and not any(
            low < x < high and self.y[id] == self.y[one] for id, x in self.x.items()
        )

    def _draw_descent(self, axes: Axes) -> None:
        """Each set of children hangs from a bar, at a height that no bar beside it has."""
        taken: dict[float, list[tuple[float, float, int]]] = defaultdict(list)
        sets = self._sibling_sets()
        hung = {child for parents, children in sets if parents for child in children}
        for parents, children in sets:
            if not parents:
                self._draw_bracket(axes, children, hung)
                continue
            is_couple = len(parents) == 2 and self._are_neighbours(*parents) and (
                parents in self.tree.spouses or parents[::-1] in self.tree.spouses
            )  # fmt: skip
            if is_couple:
                one, other = sorted(parents, key=self.x.__getitem__)
                between = fmean([self.x[one] + self.widths[one] / 2, self.x[other] - self.widths[other] / 2])
                stems = [(between, self.y[one])]
            else:
                stems = [(self.x[parent], self.y[parent]) for parent in parents]
            xs = [*(x for x, _ in stems), *(self.x[child] for child in children)]
            row, low, high = min(self.y[child] for child in children), min(xs), max(xs)
            used = {level for a, b, level in taken[row] if a < high + 8 and low < b + 8}
            level = min(set(range(len(used) + 1)) - used)
            taken[row].append((low, high, level))
            bar = row - _BOX / 2 - 14 - 8 * (level % 4)
            drops = [*stems, *((self.x[child], self.y[child]) for child in children)]
            # The white under a line shows that it crosses another and does not join it.
            for x, y in drops:
                axes.plot([x, x], [bar, y], color="white", lw=6, solid_capstyle="butt", zorder=1)
            axes.plot([low, high], [bar, bar], color="white", lw=5, solid_capstyle="butt", zorder=1)
            axes.plot([low, high], [bar, bar], color=_LINE, lw=1, zorder=1)
            for x, y in drops:
                axes.plot([x, x], [bar, y], color=_LINE, lw=1, zorder=1)

    def _draw_bracket(self, axes: Axes, siblings: list[str], hung: set[str]) -> None:
        """Below all the bars, and beside the line from a parent, so that it covers neither."""
        middle = fmean(self.x[id] for id in siblings)
        xs = [
            self.x[id] + np.sign(middle - self.x[id] or 1) * self.widths[id] / 4 * (id in hung)
            for id in siblings
        ]
        bar = min(self.y[id] for id in siblings) - _BOX / 2 - 7
        axes.plot([min(xs), max(xs)], [bar, bar], color=_LINE, lw=1, ls=_DOTTED, zorder=0)
        for x, id in zip(xs, siblings, strict=True):
            axes.plot([x, x], [bar, self.y[id]], color=_LINE, lw=1, ls=_DOTTED, zorder=0)

    def _sibling_sets(self) -> list[tuple[tuple[str, ...], list[str]]]:
        """Each set of parents with their children; then, with no parents, the siblings who share none."""
        parents, sets = defaultdict(list), defaultdict(list)
        for parent, child in self.tree.parents:
            parents[child].append(parent)
        for child, own in parents.items():
            sets[tuple(sorted(own))].append(child)
        orphans = nx.connected_components(nx.Graph(list(self.tree.siblings)))
        return [*sets.items(), *(((), sorted(own)) for own in orphans)]

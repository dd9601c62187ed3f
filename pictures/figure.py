"""A network as SVG, PNG or PDF for print."""

from pathlib import Path

from matplotlib import patheffects
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from .circles import ALONE
from .drawing import Drawing
from .printing import print_figure
from .scene import LABEL_GAP, Dot, Scene, compose

MARGIN = 8


def write(drawing: Drawing, path: Path) -> None:
    scene = compose(drawing.shown)
    print_figure(lambda: build_figure(scene), path)


def build_figure(scene: Scene) -> Figure:
    """One unit of the scene is one point on paper."""
    left, bottom, right, top = scene.bounds
    figure = Figure(figsize=((right - left + 2 * MARGIN) / 72, (top - bottom + 2 * MARGIN) / 72))
    axes = figure.add_axes(
        (0, 0, 1, 1), xlim=(left - MARGIN, right + MARGIN), ylim=(bottom - MARGIN, top + MARGIN)
    )
    axes.set_axis_off()
    lines = [(scene.dots[source], scene.dots[target], share) for source, target, share in scene.lines]
    axes.add_collection(
        LineCollection(
            [[(a.x, a.y), (b.x, b.y)] for a, b, _ in lines],
            linewidths=[0.4 + 4 * share for _, _, share in lines],
            colors=[to_rgba(_line_colour(a, b), 0.25 + 0.5 * share) for a, b, share in lines],
            zorder=1,
        )
    )
    halo = [patheffects.Stroke(linewidth=2.2, foreground="white", alpha=0.85)]
    for dot in scene.dots.values():
        axes.add_patch(Circle((dot.x, dot.y), dot.radius, fc=dot.colour, ec="white", lw=0.8, zorder=2))
        place = (dot.x, dot.y - dot.radius - LABEL_GAP, dot.label)
        setting = {"size": dot.font_size, "ha": "center", "va": "top", "linespacing": 1.1}
        # Text with a path effect turns into outlines, so the halo is drawn apart from the label.
        axes.text(*place, **setting, color="white", path_effects=halo, zorder=1.5)
        axes.text(*place, **setting, color="#1a1a1a", zorder=4)
    return figure


def _line_colour(a: Dot, b: Dot) -> str:
    return a.colour if a.colour == b.colour != ALONE else "#707070"

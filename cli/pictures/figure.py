"""SVG, PNG and PDF for print."""

import warnings
from pathlib import Path

import matplotlib
from matplotlib import font_manager, patheffects, style
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from ...common.files import replacing
from ...common.progress import say
from .circles import ALONE
from .drawing import CREATOR, Drawing
from .scene import LABEL_GAP, Dot, Scene, compose, installed_fonts

MARGIN = 8
DPI = 300
WIDEST_PNG = 8_000
SETTINGS = {
    "svg.fonttype": "none",  # labels stay text that can be searched and edited
    "svg.hashsalt": "castgraph",
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "text.parse_math": False,
}
# Without a date, the same network gives the same bytes.
METADATA = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}


def write(drawing: Drawing, path: Path) -> None:
    scene = compose(drawing.shown)
    kind = path.suffix[1:].lower()
    families = installed_fonts() + (["sans-serif"] if kind == "svg" else [])
    with style.context("default"), matplotlib.rc_context(SETTINGS | {"font.family": families}):  # pyright: ignore
        figure = build_figure(scene)
        dpi = min(DPI, WIDEST_PNG / max(figure.get_size_inches()))
        with replacing(path) as partial, warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            figure.savefig(partial, format=kind, dpi=dpi, metadata=METADATA[kind] | {"Creator": CREATOR})
    if kind != "svg" and (missing := _missing_glyphs(scene)):
        say(f"No installed font has {missing[:10]}: install Noto Sans CJK, or write SVG or HTML.")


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


def _missing_glyphs(scene: Scene) -> str:
    missing = {character for dot in scene.dots.values() for character in dot.label if not character.isspace()}
    for family in installed_fonts():
        font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties(family=[family])))
        missing = {character for character in missing if not font.get_char_index(ord(character))}
    return "".join(sorted(missing))

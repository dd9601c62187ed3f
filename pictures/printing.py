"""Any figure as SVG, PNG or PDF, the same bytes each time."""

import warnings
from collections.abc import Callable
from pathlib import Path

import matplotlib
from matplotlib import font_manager, style
from matplotlib.figure import Figure
from matplotlib.text import Text

from ..common.files import replacing
from ..common.progress import say
from .drawing import CREATOR
from .scene import installed_fonts

DPI = 300
WIDEST_PNG = 8_000
SETTINGS = {
    "svg.fonttype": "none",  # labels stay text that can be searched and edited
    "svg.hashsalt": "castgraph",
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "text.parse_math": False,
}
# Without a date.
METADATA = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}


def print_figure(build: Callable[[], Figure], path: Path) -> None:
    kind = path.suffix[1:].lower()
    families = installed_fonts() + (["sans-serif"] if kind == "svg" else [])
    with (
        style.context("default"),
        matplotlib.rc_context(SETTINGS | {"font.family": families}),  # pyright: ignore
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = build()
        dpi = min(DPI, WIDEST_PNG / max(figure.get_size_inches()))
        with replacing(path) as partial:
            figure.savefig(partial, format=kind, dpi=dpi, metadata=METADATA[kind] | {"Creator": CREATOR})
    if kind != "svg" and (missing := _missing_glyphs(figure)):
        say(f"No installed font has {missing[:10]}: install Noto Sans CJK, or write SVG or HTML.")


def _missing_glyphs(figure: Figure) -> str:
    missing = {letter for text in figure.findobj(Text) for letter in text.get_text() if not letter.isspace()}
    for family in installed_fonts():
        font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties(family=[family])))
        missing = {letter for letter in missing if not font.get_char_index(ord(letter))}
    return "".join(sorted(missing))

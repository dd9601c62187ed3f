"""German."""

from ..base import Language
from .drama import DRAMA
from .parsing import PARSING


class German(Language):
    drama = DRAMA
    parsing = PARSING


LANGUAGE = German("de")

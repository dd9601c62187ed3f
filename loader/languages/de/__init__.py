"""German."""

from ..base import Language
from .parsing import PARSING


class German(Language):
    parsing = PARSING


LANGUAGE = German("de")

"""French."""

from ..base import Language
from .parsing import PARSING


class French(Language):
    parsing = PARSING


LANGUAGE = French("fr")

"""French."""

from ..base import Language
from .drama import DRAMA
from .parsing import PARSING


class French(Language):
    drama = DRAMA
    parsing = PARSING


LANGUAGE = French("fr")

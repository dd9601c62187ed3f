"""castgraph. This folder is the package, so a clone beside a script imports as the installed one does."""

from .api import __all__, __dir__, __getattr__  # noqa: F401

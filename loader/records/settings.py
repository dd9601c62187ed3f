"""All that decides a corpus's graph, apart from the files' contents and the corrections."""

from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta, Struct

from ...common.errors import CastgraphError
from .mention import Kind

PUBLISHED_TOKENS = 336_000_000
PUBLISHED_RESOLUTIONS = (10.0, 20.0, 30.0)
_PUBLISHED = {
    "epochs": 5,
    "min_count": 10,
    "min_frequency": 50,
    "min_neighbour_frequency": 20,
    "neighbours": 100,
}

Count = Annotated[int, Meta(ge=0)] | None
Positive = Annotated[int, Meta(ge=1)]


class Method(Struct, frozen=True, forbid_unknown_fields=True):
    """The parameters of the alias method. None stands for the value that `recipe` gives it."""

    recipe: Literal["extended", "published"] = "extended"
    epochs: Positive | None = None
    min_count: Count = None
    dimensions: Positive = 100
    min_frequency: Count = None
    min_neighbour_frequency: Count = None
    neighbours: Positive | None = None
    min_similarity: Annotated[float, Meta(ge=0, le=1)] = 0.5
    # python-louvain misbehaves below 1.
    resolutions: tuple[Annotated[float, Meta(ge=1, le=1e6)], ...] = ()

    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 1

    def changed(self, **changes: Any) -> Self:
        given = {name: value for name, value in changes.items() if value not in (None, (), [])}
        return checked(type(self), msgspec.structs.asdict(self) | given)

    def scaled(self, tokens: int, pairs: int) -> Self:
        """With every value filled in, for a corpus that gives Word2Vec so many pairs."""
        # Thresholds shrink with the fourth root of the size, and a small corpus is trained on for longer.
        scale = min(tokens / PUBLISHED_TOKENS, 1) ** 0.25
        extended = {
            "epochs": min(max(round(200_000 / max(pairs, 1)), 2), 60),
            "min_count": max(round(10 * scale), 1),
            "min_frequency": int(20 * scale),
            "min_neighbour_frequency": int(20 * scale),
            "neighbours": 10,
        }
        defaults = _PUBLISHED if self.is_published else extended
        return msgspec.structs.replace(
            self, **{k: v for k, v in defaults.items() if getattr(self, k) is None}
        )

    @property
    def is_published(self) -> bool:
        return self.recipe == "published"


class Settings(Struct, frozen=True):
    paths: tuple[str, ...]
    language: str | None = None
    model: str | None = None
    lexicons: tuple[tuple[Literal["person", "place", "term"], str], ...] = ()
    separate: bool = False
    strategy: Literal["baseline", "pos", "dependency"] = "dependency"
    method: Method = Method()


def checked(kind: type, values: dict[str, Any]) -> Any:
    try:
        return msgspec.convert(msgspec.to_builtins(values), kind)
    except msgspec.ValidationError as error:
        raise CastgraphError(f"A setting is wrong: {error}".replace("`$.", "`")) from None


class BookContext(Struct, frozen=True):
    """All that the corpus tells one book."""

    language: str
    strategy: str
    kinds: dict[str, Kind]
    listed: list[str]
    markers: list[str]

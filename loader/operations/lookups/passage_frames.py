"""`quotes`, `scenes`, `concordance` and `evidence` as pandas data frames. A limit of 0 means all rows."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import ParamSpec

from pandas import DataFrame

from ...graph.passages.concordance import CONCORDANCE_COLUMNS
from ...graph.passages.evidence import EVIDENCE_COLUMNS
from . import passages

P = ParamSpec("P")


def _as_frame(find: Callable[P, passages.Found], columns: list[str]) -> Callable[P, DataFrame]:
    @wraps(find)
    def frame(*arguments: P.args, **options: P.kwargs) -> DataFrame:
        return DataFrame(find(*arguments, **options).rows, columns=columns)

    frame.__signature__ = signature(find).replace(return_annotation=DataFrame)  # pyright: ignore
    return frame


quotes = _as_frame(passages.quotes, passages.QUOTES_COLUMNS)
scenes = _as_frame(passages.scenes, passages.SCENES_COLUMNS)
concordance = _as_frame(passages.concordance, CONCORDANCE_COLUMNS)
evidence = _as_frame(passages.evidence, EVIDENCE_COLUMNS)

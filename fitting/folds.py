"""Fit the stages in order for each fold, and score each text with the weights that have not seen it."""

import os
import shutil
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stderr
from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path
from typing import Any

from ..common.errors import CastgraphError
from ..common.progress import say
from ..loader.learning.weights import SHIPPED, use_weights
from ..loader.runtime.workers import Workers
from .loading import loaded, parsed
from .recipe import SCORERS, STAGES
from .scoring.tables import Score
from .sources.cutting import to_load
from .sources.texts import FOLDS, Labelled
from .stage import Draws


@dataclass
class Run:
    """A fold is given by its number. None holds nothing out, and makes the weights that are shipped."""

    workers: Workers
    # It keeps the weights of each fold and stage.
    folder: Path
    texts: list[Labelled]
    # Whether the shipped weights stand in for the stages that have none here.
    borrows: bool = False

    def folder_of(self, fold: int | None, stage: str) -> Path:
        return self.folder / ("all" if fold is None else f"fold-{fold}") / stage

    def check_kept(self, stages: Sequence[str], folds: Sequence[int | None], for_scoring: bool) -> None:
        """The stages that this run needs and does not fit must be there from an earlier one."""
        last = len(STAGES) if for_scoring else max(map(list(STAGES).index, stages), default=0)
        needed = list(product(list(STAGES)[:last], folds))
        for name in (name for name in stages if STAGES[name].draws == Draws.ONCE_HELD_OUT):
            needed += product(list(STAGES)[: list(STAGES).index(name)], range(FOLDS))
        for stage, fold in needed:
            is_fitted_now = stage in stages and fold in folds
            if not (self.borrows or is_fitted_now or self.folder_of(fold, stage).exists()):
                raise CastgraphError(
                    f"{self.folder_of(fold, stage)} has not been fitted: add it to --stages and --folds."
                )

    def parse(self) -> None:
        """Beforehand, so that no two folds parse the same text."""
        self._each(_parse, self.texts, lambda _: [])

    def fit(self, stages: Sequence[str], folds: Sequence[int | None]) -> None:
        """A stage that draws on every fold's weights waits for them all."""
        waits = [n for n, name in enumerate(stages) if STAGES[name].draws == Draws.ONCE_HELD_OUT]
        for first, stop in pairwise(sorted({0, *waits, len(stages)})):
            self._fit_in_order(stages[first:stop], folds)

    def _fit_in_order(self, stages: Sequence[str], folds: Sequence[int | None]) -> None:
        def weights(name: str) -> Callable[[Labelled], list[Path]]:
            is_held_out = STAGES[name].draws == Draws.ONCE_HELD_OUT
            return lambda text: self._weights(text.fold, name) if is_held_out else []

        drawn = {
            name: self._each(STAGES[name].examples, self.texts_of(name), weights(name))
            for name in stages
            if STAGES[name].draws != Draws.IN_EACH_FOLD
        }

        def fit_fold(fold: int | None) -> None:
            for name in stages:
                texts = self.texts_of(name)
                kept = [
                    own for text, own in zip(texts, drawn.get(name, texts), strict=True) if text.fold != fold
                ]
                folder = self.folder_of(fold, name)
                task = self.workers.submit(with_weights, self._weights(fold, name), _fit, name, kept, folder)
                say(f"Fitted {folder.relative_to(self.folder)} in {task.result():.0f} s of CPU time.")

        # The threads only wait, so that a worker can go on with any fold whose last stage is done.
        with ThreadPoolExecutor(len(folds)) as threads:
            list(threads.map(fit_fold, folds))

    def score(self, texts: Sequence[Labelled], held_out: bool = True) -> dict[Labelled, Score]:
        scores = self._each(score, texts, lambda text: self._weights(text.fold if held_out else None))
        return dict(zip(texts, scores, strict=True))

    def texts_of(self, stage: str) -> list[Labelled]:
        return [text for text in self.texts if text.source in STAGES[stage].sources]

    def _weights(self, fold: int | None, before: str | None = None) -> list[Path]:
        stages = list(STAGES)[: list(STAGES).index(before) if before else None]
        return [self.folder_of(fold, stage) for stage in stages] + [SHIPPED] * self.borrows

    def _each(
        self, task: Callable, texts: Sequence[Labelled], weights: Callable[[Labelled], list[Path]]
    ) -> list[Any]:
        tasks = [self.workers.submit(with_weights, weights(text), task, text) for text in texts]
        return [own.result() for own in tasks]


def score(text: Labelled) -> Score:
    with loaded(to_load(text)) as results:
        return SCORERS[text.source](text, results)


def _parse(text: Labelled) -> None:
    parsed(to_load(text))


def _fit(name: str, given: list[Any], folder: Path) -> float:
    """`given` holds the texts, or their examples if these are drawn once. Returns the seconds taken."""
    stage, began = STAGES[name], time.process_time()
    models = stage.fit(
        [stage.examples(text) for text in given] if stage.draws == Draws.IN_EACH_FOLD else given
    )
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for own, fitted in models.items():
        fitted.save(folder / f"{own}.npz")
    return time.process_time() - began


def with_weights(folders: list[Path], task: Callable, *arguments: Any) -> Any:
    use_weights(*folders)
    # The steps of a load report their progress, which would bury ours.
    with Path(os.devnull).open("w") as nowhere, redirect_stderr(nowhere):
        return task(*arguments)

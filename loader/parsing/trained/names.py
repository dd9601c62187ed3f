"""The person and place tagger: a CRF proposes, and a judge weighs each string by the whole text."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from .arrays import load_arrays, save_arrays
from .crf import Columns, Crf
from .judge import Judge
from .matches import Matches
from .name_features import Surroundings, local_columns
from .precedents import Precedents
from .reading import LEAST_CHANCE, Reading, likeliest
from .span_features import describe_candidates
from .vectors import Vectors


def name_columns(around: Surroundings, precedents: Precedents) -> Columns:
    return local_columns(around) + precedents.columns(around)


@dataclass
class NameTagger:
    names: Crf
    precedents: Precedents
    # Where there are capitals to go by, a judge adds nothing.
    vectors: Vectors | None = None
    judge: Judge | None = None

    def tag(self, around: Surroundings) -> Matches:
        reading = Reading(self.names, name_columns(around, self.precedents), around.pieces.clause_starts)
        if not self.judge or not self.vectors:
            return likeliest(*reading.possible(LEAST_CHANCE))
        spans, signs = describe_candidates(around, reading, self.precedents, self.vectors)
        return likeliest(spans, self.judge.chances(signs))

    def save(self, folder: Path) -> None:
        for name, part in vars(self).items():
            if part:
                save_arrays(part, folder / f"{name}.npz")

    @classmethod
    def load(cls, folder: Path, spaced: bool) -> Self:
        tagger = cls(
            load_arrays(Crf, folder / "names.npz"), load_arrays(Precedents, folder / "precedents.npz")
        )
        if not spaced:
            tagger.vectors = load_arrays(Vectors, folder / "vectors.npz")
            tagger.judge = load_arrays(Judge, folder / "judge.npz")
        return tagger

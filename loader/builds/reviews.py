"""The audits and the proposals of a corpus. They outlive its builds, as its corrections do."""

from pathlib import Path
from statistics import NormalDist
from typing import TypeVar

from msgspec import DecodeError, Struct, json

from ...common.errors import CastgraphError
from ...common.files import write_atomically
from ...common.home import corpus_folder
from ...cypher.corpora import refuse_newer
from ..corrections.file import FORMAT, Correction
from ..records.questions import Question
from .build import Build

_Z = NormalDist().inv_cdf(0.975)


class Stamped(Struct):
    format: int


class Case(Struct):
    document: str
    start: int
    end: int
    question: str
    right: bool | None = None


class Audit(Stamped):
    """The first of a random order of all the answers, as they stood after so many corrections."""

    of: str
    seed: int
    population: int
    corrections: int
    cases: list[Case]

    def report(self) -> dict:
        """With Wilson's interval of 95%."""
        verdicts = [own.right for own in self.cases if own.right is not None]
        count, right = len(verdicts), sum(verdicts)
        middle = (right + _Z**2 / 2) / (count + _Z**2)
        half = _Z * (right * (count - right) / count + _Z**2 / 4) ** 0.5 / (count + _Z**2)
        return {
            "of": self.of, "judged": count, "right": right, "accuracy": round(right / count, 3),
            "low": round(max(middle - half, 0), 3), "high": round(middle + half, 3),
            "population": self.population, "seed": self.seed, "after_corrections": self.corrections,
        }  # fmt: skip


class Proposal(Struct):
    model: str
    question: Question
    correction: Correction


class Proposals(Stamped):
    # By number. `made` counts those that have been answered too.
    open: dict[int, Proposal] = {}
    made: int = 0


T = TypeVar("T", bound=Stamped)


def audit_file(corpus: str, build: Build, of: str, seed: int | str) -> Path:
    """An audit speaks only for the load that it was drawn from."""
    return corpus_folder(corpus) / f"review-audit-{of}-{seed}-{build.sources[:12]}.json"


def audit_reports(corpus: str, build: Build) -> list[dict]:
    pattern = audit_file(corpus, build, "*", "*")
    audits = (read_review(path, Audit) for path in sorted(pattern.parent.glob(pattern.name)))
    return [own.report() for own in audits if any(case.right is not None for case in own.cases)]


def proposals_file(corpus: str, build: Build) -> Path:
    return corpus_folder(corpus) / f"review-proposals-{build.sources[:12]}.json"


def read_proposals(corpus: str, build: Build) -> Proposals:
    path = proposals_file(corpus, build)
    return read_review(path, Proposals) if path.exists() else Proposals(FORMAT)


def read_review(path: Path, kind: type[T]) -> T:
    try:
        refuse_newer(json.decode(content := path.read_bytes(), type=Stamped).format, FORMAT, str(path))
        return json.decode(content, type=kind)
    except DecodeError:
        raise CastgraphError(f"{path} is damaged: restore it from a backup, or remove it.") from None


def write_review(path: Path, review: Stamped) -> None:
    write_atomically(path, json.encode(review), durable=True)

"""Fit the three networks that decide whom pronouns and descriptions mean."""

from ...loader.annotation.book import name_book
from ...loader.annotation.first_reading.reading import FirstReading
from ...loader.annotation.speakers.speakers import find_speakers
from ...loader.learning.network import Network
from ...loader.records.lexicon import Lexicon
from ..loading import prepared
from ..networks import Examples, Schedule, fit_with_indirect
from ..sources.texts import Labelled
from ..stage import Stage
from .coreference_examples import Excerpt, Novel

_SCHEDULES = {
    "listeners": Schedule(hidden=(), epochs=40, rate=0.02, decay=0.8),
    "descriptions": Schedule(hidden=(32,), epochs=15, rate=0.005, decay=2.0, dropout=0.15),
    "pronouns": Schedule(hidden=(32,), epochs=5, rate=0.005, decay=5.0),
}


def examples(text: Labelled) -> Excerpt | Novel:
    book = prepared(text.text)
    reading = FirstReading(book.discourse, name_book(book, Lexicon()).roster())
    return (Excerpt if text.source == "excerpts/en" else Novel)(text.labels, reading, find_speakers(reading))


def fit(texts: list[Excerpt | Novel]) -> dict[str, Network]:
    excerpts = [own for own in texts if isinstance(own, Excerpt)]
    novels = [own for own in texts if isinstance(own, Novel)]

    def learn(name: str, labelled: list[Examples], indirect: list[Examples]) -> None:
        network = fit_with_indirect(labelled, indirect, _SCHEDULES[name])
        for text in texts:
            text.networks[name] = network

    learn("listeners", [own.examples(own.model.listeners) for own in excerpts], [])
    learn(
        "descriptions",
        [own.examples(own.model.descriptions) for own in excerpts],
        [part for own in novels for part in own.description_examples()],
    )
    learn("pronouns", [own.examples(own.model.pronouns) for own in excerpts], [])
    return texts[0].networks


COREFERENCE = Stage(
    "coreference",
    ("excerpts/en", "novels/en", "novels/ru"),
    examples,
    fit,
    {name: own._asdict() for name, own in _SCHEDULES.items()},
)

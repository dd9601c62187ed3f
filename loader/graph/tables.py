"""Every node and relationship of a corpus, as the writer takes them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from msgspec import json

from ...cypher.keys import search_key
from ..build import Edition
from ..mention import Kind
from ..tables import table
from .entities import entity_table, interaction_table, similarity_table
from .passages import Quoter
from .profiles import action_table, presence_table, visit_table
from .ties import contacts_between, tie_table

LABELS = {Kind.PERSON: "Character", Kind.PLACE: "Place", Kind.GROUP: "Group"}


def corpus_properties(edition: Edition) -> dict:
    build = edition.build
    return {
        "build": build.key,
        "language": build.language,
        "model": build.model,
        "paths": list(build.settings.paths),
        "settings": json.encode(build.settings).decode(),
        "separate": build.settings.separate,
        "documents": len(build.books),
        "tokens": sum(edition.survey.tokens),
        "characters": sum(member.kind == Kind.PERSON for member in edition.cast.members),
        "resolutions": [resolution for resolution, _ in build.partitions],
        "chosen_resolution": edition.similarity.chosen_resolution,
    }


def graph_tables(edition: Edition) -> Iterator[tuple[str, pd.DataFrame]]:
    """One at a time, so that each is written while the next is made. Nodes that have links go first."""
    yield "Entity", entity_table(edition)
    documents = _document_table(edition)
    yield "Document", documents
    cast, quoter = edition.cast, Quoter(edition)
    ids = np.array([member.id for member in cast.members], object)
    presence = presence_table(cast)
    yield from _member_tables(edition, np.bincount(presence["member"], minlength=len(ids)).tolist())
    actions = action_table(cast, quoter)
    actions["target"] = [f"verb:{verb}" for verb in actions["verb"].tolist()]
    verbs = pd.DataFrame(actions.groupby(["target", "verb"])["count"].sum()).reset_index()
    yield "Verb", verbs.rename(columns={"target": "id", "verb": "lemma"})

    for kind, patient in (("DOES", 0), ("UNDERGOES", 1)):
        rows = actions.loc[actions["patient"] == patient]
        yield kind, _linked(rows, ids[rows["member"]], rows["target"])
    interactions = interaction_table(edition)
    yield "INTERACTS_WITH", interactions
    yield "SIMILAR_TO", similarity_table(edition, interactions)
    has_node = np.array([member.kind in LABELS for member in cast.members], bool)
    rows = presence.loc[has_node[presence["member"]]]
    yield "APPEARS_IN", _linked(rows, ids[rows["member"]], documents["id"].to_numpy()[rows["book"]])
    yield "NAMES", _name_table(edition, quoter)
    yield "TIED_TO", tie_table(cast, contacts_between(cast), quoter)
    visits = visit_table(cast, quoter)
    yield "SEEN_AT", _linked(visits, ids[visits["member"]], ids[visits["place"]])
    yield "Passage", pd.DataFrame(quoter.passages())


def _linked(rows: pd.DataFrame, source: object, target: object) -> pd.DataFrame:
    properties = rows.drop(columns=["member", "place", "book", "verb", "patient"], errors="ignore")
    return properties.assign(source=source, target=target)  # pyright: ignore


def _document_table(edition: Edition) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "id": f"document:{book.name}",
            "name": book.name,
            "title": book.title or book.name,
            "author": book.author,
            "tokens": tokens,
            "position": position,
            "chapters": book.chapters,
        }
        for position, (book, tokens) in enumerate(
            zip(edition.build.books, edition.survey.tokens, strict=True), 1
        )
    )


def _member_tables(edition: Edition, books: list[int]) -> Iterator[tuple[str, pd.DataFrame]]:
    columns = ["id", "name", "key", "mentions", "books", "authority", "gender", "pronouns"]
    for kind, label in LABELS.items():
        rows = [
            {
                "id": member.id,
                "name": member.name,
                "key": search_key(member.name),
                "mentions": member.mentions,
                "books": count or 1,
                "authority": member.authority or None,
                "gender": member.gender.name.lower() if member.gender else None,
                "pronouns": member.pronouns,
            }
            for member, count in zip(edition.cast.members, books, strict=True)
            if member.kind == kind
        ]
        yield label, pd.DataFrame(rows, columns=columns if kind == Kind.PERSON else columns[:-2])


def _name_table(edition: Edition, quoter: Quoter) -> pd.DataFrame:
    cast, ledger, folds = edition.cast, edition.ledger, edition.survey.folds
    entities = set(edition.survey.interactions.entities)
    rows, places = [], []
    for member in cast.members:
        by_entity: dict[str, list[int]] = {}
        for number in member.usages if member.kind in LABELS else ():
            by_entity.setdefault(folds.get(ledger.usages[number].key, ledger.usages[number].key), []).append(
                number
            )
        for key, numbers in by_entity.items():
            if key in entities:
                chief = max(numbers, key=cast.counts.__getitem__)
                usage = ledger.usages[chief]
                name = edition.language.display(usage.key, cast.spellings(numbers)[usage.key])
                reason = (
                    cast.reasons[chief]
                    or "the name that the others join" * (len(by_entity) > 1)
                    or "the only name"
                )
                rows.append((f"entity:{key}", member.id, name, sum(cast.counts[n] for n in numbers), reason))
                places.append((usage.start, usage.end, ledger.book_of(usage)))
    names = pd.DataFrame(rows, columns=["source", "target", "name", "mentions", "reason"])
    return names.assign(passages=[[passage] for passage in quoter.cite(table(places, 3))])

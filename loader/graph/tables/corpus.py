"""Every node and relationship of a corpus, as the writer takes them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from msgspec import json

from ...builds.results import Results
from ...languages.name_keys import lookup_words, name_key
from ...records.mention import Kind
from ..networks.ties import by_chapter_columns, contacts_between, tie_table, weights_by_chapter
from ..passages.citations import Citations
from .change import presence_table
from .descriptions import word_tables
from .entities import entity_table, interaction_table, resolution_properties, similarity_table
from .names import LABELS, name_table
from .profiles import action_table, visit_table
from .relations import relation_tables
from .scenes import scene_tables
from .talk import share_table, speech_table, spoken_words


def corpus_properties(results: Results) -> dict:
    build = results.build
    return {
        "build": build.key,
        "language": build.language,
        "model": build.model,
        "paths": list(build.settings.paths),
        "settings": json.encode(build.settings).decode(),
        "separate": build.settings.separate,
        "documents": len(build.books),
        "tokens": sum(results.corpus_names.tokens),
        "characters": sum(character.kind == Kind.PERSON for character in results.cast.characters),
        **lookup_words(results.language),
        **resolution_properties(results),
    } | ({"spoken_words": spoken_words(results.cast)} if build.has_annotations else {})


def graph_tables(results: Results) -> Iterator[tuple[str, pd.DataFrame]]:
    """One at a time, so that each is written while the next is made. Nodes that have links go first."""
    yield "Entity", entity_table(results)
    yield from _cast_tables(results, citations := Citations(results))
    yield "INTERACTS_WITH", interaction_table(results)
    yield "SIMILAR_TO", similarity_table(results)
    yield "NAMES", name_table(results, citations)
    yield from relation_tables(results, citations)
    yield from scene_tables(results)
    yield "Passage", pd.DataFrame(citations.passages())


def _cast_tables(results: Results, citations: Citations) -> Iterator[tuple[str, pd.DataFrame]]:
    """A generator of its own, so that its large intermediate tables are freed when it ends."""
    cast, documents = results.cast, _document_table(results)
    yield "Document", documents
    ids = np.array([character.id for character in cast.characters], object)
    contacts = contacts_between(cast)
    presence = presence_table(cast, ties := weights_by_chapter(contacts))
    yield from _character_tables(results, np.bincount(presence["character"], minlength=len(ids)).tolist())
    actions = action_table(cast, citations)
    actions["target"] = [f"verb:{verb}" for verb in actions["verb"].tolist()]
    verbs = pd.DataFrame(actions.groupby(["target", "verb"])["count"].sum()).reset_index()
    yield "Verb", verbs.rename(columns={"target": "id", "verb": "lemma"})
    words, descriptions = word_tables(cast, citations)
    yield "Word", words

    for kind, patient in (("DOES", 0), ("UNDERGOES", 1)):
        rows = actions.loc[actions["patient"] == patient]
        yield kind, _linked(rows, ids[rows["character"]], rows["target"])
    has_node = np.array([character.kind in LABELS for character in cast.characters], bool)
    rows = presence.loc[has_node[presence["character"]]]
    yield "APPEARS_IN", _linked(rows, ids[rows["character"]], documents["id"].to_numpy()[rows["book"]])
    yield "TIED_TO", tie_table(cast, contacts, citations).assign(**by_chapter_columns(ties))
    yield "DESCRIBED_AS", descriptions
    speech = speech_table(cast)
    yield "SPEAKS_TO", _linked(speech, ids[speech["speaker"]], ids[speech["hearer"]])
    visits = visit_table(cast, citations)
    yield "SEEN_AT", _linked(visits, ids[visits["character"]], ids[visits["place"]])


def _linked(rows: pd.DataFrame, source: object, target: object) -> pd.DataFrame:
    properties = rows.drop(
        columns=["character", "place", "book", "verb", "patient", "speaker", "hearer"], errors="ignore"
    )
    return properties.assign(source=source, target=target)  # pyright: ignore


def _document_table(results: Results) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "id": f"document:{book.name}",
            "name": book.name,
            "title": book.shown_title,
            "author": book.author,
            "tokens": tokens,
            "position": position,
            "chapters": book.chapters,
        }
        for position, (book, tokens) in enumerate(
            zip(results.build.books, results.corpus_names.tokens, strict=True), 1
        )
    )


def _character_tables(results: Results, books: list[int]) -> Iterator[tuple[str, pd.DataFrame]]:
    columns = ["id", "name", "key", "mentions", "books", "authority", "gender", "pronouns"]
    shares = share_table(results.cast).set_index("speaker")
    shares = shares.reindex(range(len(books)), fill_value=0).rename(columns={"share": "talk_share"})
    for kind, label in LABELS.items():
        rows = [
            {
                "id": character.id,
                "name": character.name,
                "key": name_key(character.name),
                "mentions": character.mentions,
                "books": count or 1,
                "authority": character.authority or None,
                "gender": character.gender.name.lower() if character.gender else None,
                "pronouns": character.pronouns,
            }
            for character, count in zip(results.cast.characters, books, strict=True)
            if character.kind == kind
        ]
        table = pd.DataFrame(rows, columns=columns if kind == Kind.PERSON else columns[:-2])
        if kind == Kind.PERSON and results.build.has_annotations:
            own = [character.kind == kind for character in results.cast.characters]
            table = table.join(shares.loc[np.array(own, bool)].reset_index(drop=True))
        yield label, table

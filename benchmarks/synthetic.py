"""A made-up graph with the size and skew of a twelve-novel series, for timing the database alone."""

import numpy as np
import pandas as pd


def synthetic_graph(scale: float = 1, seed: int = 0) -> dict[str, pd.DataFrame]:
    random = np.random.default_rng(seed)
    sizes = {"d": 12, "e": 15_000, "c": 5_000, "l": 800, "v": 3_000, "p": 40_000}
    sizes = {prefix: max(2, int(size * scale)) for prefix, size in sizes.items()}

    def skewed(prefix: str, count: int) -> list[str]:
        return [f"{prefix}{n}" for n in (sizes[prefix] * random.random(count) ** 3).astype(int)]

    def nodes(prefix: str, **columns: object) -> pd.DataFrame:
        return pd.DataFrame({"id": [f"{prefix}{n}" for n in range(sizes[prefix])], **columns})

    def named(prefix: str, **columns: object) -> pd.DataFrame:
        names = [f"name {prefix}{n}" for n in range(sizes[prefix])]
        return nodes(
            prefix, name=names, key=names, mentions=1 + 9000 // np.arange(1, len(names) + 1), **columns
        )

    def links(source: str, target: str, count: int, passages: int = 0, /, **columns: object) -> pd.DataFrame:
        count = int(count * scale)
        frame = pd.DataFrame({"source": skewed(source, count), "target": skewed(target, count)})
        frame = frame.query("source != target").drop_duplicates()
        for title, value in columns.items():
            frame[title] = random.integers(1, 50, len(frame)) if value is int else [value] * len(frame)
        if passages:
            frame["passages"] = np.reshape(skewed("p", len(frame) * passages), (-1, passages)).tolist()
        return frame

    entities = named("e", kind="person", named=True)
    entities["text"], entities["spellings"] = entities["name"], [[name] for name in entities["name"]]
    entities["embedding"] = [random.random(100).tolist() if n > 2 else None for n in entities["mentions"]]
    for column, groups in {
        "community": 300,
        "community_10": 100,
        "community_20": 200,
        "community_30": 400,
    }.items():
        entities[column] = pd.Series(random.integers(0, groups, len(entities)), dtype="Int64").where(
            entities["mentions"] > 2
        )
    verbs, counts = ["tell", "ask", "love"], [3, 2, 1]
    return {
        "Document": nodes("d", name="book.txt", title="A Book", author="Anon", tokens=300_000, position=0),
        "Entity": entities,
        "Character": named("c", gender="female", pronouns=5, books=1),
        "Place": named("l", books=1),
        "Verb": nodes("v", lemma=[f"verb{n}" for n in range(sizes["v"])], count=9),
        "Passage": nodes(
            "p", text="Some words of a passage. " * 8, document="book.txt",
            chapter=1, chapter_title="I", start=0, end=200
        ),
        "INTERACTS_WITH": links("e", "e", 90_000, verb="tell", verbs=verbs, count=int),
        "SIMILAR_TO": links("e", "e", 50_000, cosine=0.7, together=int),
        "NAMES": links("e", "c", 9_000, 2, name="A Name", mentions=int, reason="same surname"),
        "TIED_TO": links(
            "c", "c", 20_000, 3, weight=int, interactions=int, exchanges=int, forward=int, backward=int,
            verbs=verbs, forward_verbs=verbs, forward_counts=counts,
            backward_verbs=verbs, backward_counts=counts,
        ),
        "DOES": links("c", "v", 50_000, 1, count=int, negated=int, distinctiveness=1.5),
        "UNDERGOES": links("c", "v", 20_000, 1, count=int, negated=int, distinctiveness=1.5),
        "SEEN_AT": links("c", "l", 5_000, 2, count=int),
        "APPEARS_IN": links("c", "d", 8_000, mentions=int, chapters=[1, 2, 3], chapter_mentions=counts),
    }  # fmt: skip

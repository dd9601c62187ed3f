"""The entities of the alias method, and what links them."""

from collections import Counter, defaultdict

import numpy as np
import pandas as pd

from ...cypher.keys import search_key
from ..build import Edition
from ..mention import Kind
from ..tables import lists, run_starts

_VERBS_PER_PAIR = 5


def community_column(resolution: float) -> str:
    return f"community_{resolution:g}".replace(".", "_")


def entity_ids(edition: Edition) -> np.ndarray:
    return np.array([f"entity:{key}" for key in edition.survey.interactions.entities], object)


def entity_table(edition: Edition) -> pd.DataFrame:
    survey, keys = edition.survey, edition.survey.interactions.entities
    written: dict[str, Counter[str]] = defaultdict(Counter)
    for usage in edition.ledger.usages:
        written[survey.folds.get(usage.key, usage.key)].update(usage.written)
    vectors = dict(
        zip(
            edition.vectors.entities.tolist(),
            edition.vectors.vectors.astype(float).round(4).tolist(),
            strict=True,
        )
    )
    table = pd.DataFrame(
        {
            "id": entity_ids(edition),
            "text": keys,
            "name": [edition.language.display(key, written[key]) if written[key] else key for key in keys],
            "key": [search_key(key) for key in keys],
            "spellings": [sorted({search_key(name) for name in written[key]}) for key in keys],
            "kind": [survey.kinds.get(key, Kind.PERSON).name.lower() for key in keys],
            "named": [key in survey.kinds for key in keys],
            "mentions": survey.mentions,
            "embedding": [vectors.get(number) for number in range(len(keys))],
        }
    )
    for resolution, partition in edition.partitions.items():
        table[community_column(resolution)] = pd.array(
            [partition.get(number) for number in range(len(keys))], "Int64"
        )
    table["community"] = table[community_column(edition.similarity.chosen_resolution)]
    return table


def interaction_table(edition: Edition) -> pd.DataFrame:
    interactions, ids = edition.survey.interactions, entity_ids(edition)
    rows = interactions.rows[
        np.lexsort((-interactions.rows[:, 3], interactions.rows[:, 1], interactions.rows[:, 0]))
    ]
    starts = run_starts(rows, 2)
    verbs = np.array(interactions.verbs, object)[rows[:, 2]]
    return pd.DataFrame(
        {
            "source": ids[rows[starts, 0]],
            "target": ids[rows[starts, 1]],
            "verb": verbs[starts],
            "verbs": lists(verbs.tolist(), starts, _VERBS_PER_PAIR),
            "count": np.add.reduceat(rows[:, 3], starts) if len(rows) else starts,
        }
    )


def similarity_table(edition: Edition, interactions: pd.DataFrame) -> pd.DataFrame:
    """Step 7: each edge counts how often the two stand under one verb, as two people do."""
    pairs, ids = edition.similarity.pairs, entity_ids(edition)
    table = pd.DataFrame(
        {"source": ids[pairs[:, 0]], "target": ids[pairs[:, 1]], "cosine": edition.similarity.cosines}
    )
    together = dict(
        zip(
            zip(interactions["source"].tolist(), interactions["target"].tolist(), strict=True),
            interactions["count"].tolist(),
            strict=True,
        )
    )
    table["together"] = [
        together.get(pair, 0) for pair in zip(ids[pairs[:, 0]], ids[pairs[:, 1]], strict=True)
    ]
    return table

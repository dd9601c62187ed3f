"""What the embedding and its communities find, in stories that use a nickname in place of a name."""

import random

import pytest
from castgraph.loader.similarity.communities import find_communities

NAMES = "Walter Esther Jonas Harriet Edwin Clara Hugh Agnes Martin Ada Simon Ruth Oliver Nora Philip Edith"
NICKNAMES = {"walter": "magpie", "harriet": "thimble", "martin": "oakum", "nora": "linnet"}
VERBS = ["met", "thanked", "followed", "helped", "warned", "visited"]


def story(chance, friends, nicknames):
    people = list(friends)
    pairs = [(one := chance.choice(people), chance.choice(friends[one])) for _ in range(300)]
    written = ([nicknames.get(name, name).title() for name in chance.sample(pair, 2)] for pair in pairs)
    return "\n\n".join(f"That day {one} {chance.choice(VERBS)} {other}." for one, other in written)


@pytest.fixture(scope="module")
def results(read):
    chance, people = random.Random(1), NAMES.lower().split()
    friends = {one: chance.sample([other for other in people if other != one], 3) for one in people}
    return read(*(story(chance, friends, NICKNAMES if n % 2 else {}) for n in range(8))).results


def test_a_planted_nickname_is_most_like_its_bearer(results):
    edges, entities = results.similarity.edges, results.corpus_names.interactions.entities
    nearest = {}
    for one, other, _ in sorted(zip(edges.one, edges.other, edges.cosine, strict=True), key=lambda e: e[2]):
        nearest[entities[one]], nearest[entities[other]] = entities[other], entities[one]
    assert {nearest[nickname]: nickname for nickname in NICKNAMES.values()} == NICKNAMES


def test_a_planted_nickname_shares_a_small_community_with_its_bearer(results):
    partition = find_communities(results.similarity, 2, seed=1)
    entities = results.corpus_names.interactions.entities
    community = {entities[e]: c for e, c in zip(partition.entities, partition.communities, strict=True)}
    assert all(community[name] == community[nickname] for name, nickname in NICKNAMES.items())
    assert len({community[name] for name in NICKNAMES}) >= 3

"""A small hand-built graph, so that each query's right answer is known."""

import pytest
from castgraph.common.search_keys import search_key
from castgraph.cypher.database import connect
from castgraph.cypher.library import shipped
from castgraph.cypher.standalone import standalone
from castgraph.cypher.write.writer import write_corpus
from castgraph.loader.languages import language_for
from castgraph.loader.languages.name_keys import lookup_words
from pandas import DataFrame

PROPERTIES = {
    "language": "en",
    "documents": 2,
    "resolutions": [2.5, 10.0],
    "chosen_resolution": 7.0,
    "circle_resolution": 2.5,
    "spoken_words": 100,
    **lookup_words(language_for("en")),
    "name_endings": lookup_words(language_for("ru"))["name_endings"],
}
HOSTILE = '=`x` "y" <script>\'}) DETACH DELETE n //\x1b[31m AND~*'


def table(columns, *rows):
    return DataFrame(rows, columns=columns.split())


def keyed(frame):
    return frame.assign(key=frame["name"].map(search_key))


def harbour_graph():
    entities = keyed(
        table(
            "id name kind mentions community community_2_5 community_10",
            ("e1", "Nell", "person", 60, 0, 0, 0),
            ("e2", "Miss Vane", "person", 45, 0, 0, 0),
            ("e3", "Captain Orme", "person", 50, 1, 0, 1),
            ("e4", "Фёдор", "person", 20, 2, 1, 2),
            ("e5", "Saltby", "place", 9, None, None, None),
            ("e6", HOSTILE, "person", 1, None, None, None),
        )
    )
    entities = entities.astype({column: "Int64" for column in entities if "community" in column})
    entities["circle"] = entities["community_2_5"]
    entities["spellings"] = [[key, "федору"] if key == "федор" else [key] for key in entities["key"]]
    entities["embedding"] = [[0.5, 0.25]] * 4 + [None] * 2
    return {
        "Document": table(
            "id name title position chapters",
            ("document:1", "tide.txt", "The Tide", 0, ["I", "II", "III"]),
            ("document:2", "wreck.txt", "The Wreck", 1, ["I"]),
        ),
        "Entity": entities,
        "Character": keyed(
            table(
                "id name gender mentions pronouns books",
                ("c1", "Éleanor Vane", "female", 100, 7, 2),
                ("c2", "Captain Orme", "male", 50, 3, 1),
                ("c3", "Фёдор", "male", 20, 0, 1),
                ("c4", "Ruth Vane", "female", 5, 0, 1),
                ("c5", HOSTILE, None, 1, 0, 1),
            )
        ).assign(quotes=[2, 4, 0, 0, 0], words=[30, 60, 0, 0, 0], talk_share=[0.3, 0.6, 0, 0, 0]),
        "Place": keyed(table("id name mentions books", ("l1", "Saltby", 9, 1))),
        "Verb": table("id lemma count", ("v1", "say", 30), ("v2", "row", 4)),
        "Word": table("id lemma kind", ("w1", "stubborn", "adjective")),
        "Passage": table(
            "id text document chapter chapter_title start end",
            ("p1", "Nell hailed Captain Orme.", "tide.txt", 1, "I", 10, 35),
            ("p2", "Nell rowed to Saltby.", "tide.txt", 3, "III", 90, 111),
            ("p3", HOSTILE, "wreck.txt", 1, "I", 0, 9),
        ),
        "Scene": table("id chapter number text", ("s1", 1, 1, "At the quay"), ("s2", 3, 2, "At sea")),
        "Quote": table(
            "id chapter number text confidence", ("q1", 1, 1, "Ahoy!", 0.9), ("q2", 3, 2, "Row.", 0.3)
        ),
        "SCENE_OF": table("source target", ("s1", "document:1"), ("s2", "document:1")),
        "PRESENT_IN": table(
            "source target", ("c1", "s1"), ("c2", "s1"), ("c1", "s2"), ("c2", "s2"), ("c4", "s2")
        ),
        "SET_AT": table("source target", ("s1", "l1")),
        "SAYS": table("source target", ("c1", "q1"), ("c1", "q2")),
        "SAID_TO": table("source target", ("q1", "c2")),
        "SAID_IN": table("source target", ("q1", "s1"), ("q2", "s2")),
        "INTERACTS_WITH": table("source target verb count", ("e1", "e3", "hail", 4)),
        "SIMILAR_TO": table("source target cosine together", ("e1", "e2", 0.9, 0), ("e3", "e1", 0.6, 4)),
        "NAMES": table(
            "source target name mentions reason passages",
            ("e1", "c1", "Nell", 60, "pet name", ["p1"]),
            ("e2", "c1", "Miss Vane", 40, "eldest daughter", []),
            ("e2", "c4", "Miss Vane", 5, "same surname", []),
            ("e3", "c2", "Captain Orme", 50, "own name", []),
            ("e4", "c3", "Фёдор", 20, "own name", []),
            ("e5", "l1", "Saltby", 9, "own name", []),
            ("e6", "c5", HOSTILE, 1, "own name", ["p3"]),
        ),
        "TIED_TO": table(
            "source target weight forward_verbs forward_counts backward_verbs backward_counts passages",
            ("c1", "c2", 9, ["hail"], [3], ["warn"], [1], ["p1"]),
            ("c2", "c3", 4, ["pay"], [2], [], [], []),
            ("c4", "c1", 2, [], [], [], [], []),
            ("c4", "c2", 1, [], [], [], [], []),
        ).assign(chapter_books=[[0]] * 4, chapters=[[3]] * 4, chapter_weights=[[9.0], [4.0], [2.0], [1.0]]),
        "SIBLING_OF": table(
            "source target count confidence reason passages", ("c4", "c1", 1, 0.9, "the text says so", ["p2"])
        ),
        "GUARDIAN_OF": table("source target count confidence passages", ("c2", "c1", 1, 0.8, ["p1"])),
        "DESCRIBED_AS": table("source target count distinctiveness", ("c1", "w1", 2, 1.5)),
        "SPEAKS_TO": table(
            "source target quotes words", ("c1", "c2", 2, 30), ("c2", "c1", 3, 45), ("c2", "c4", 1, 15)
        ),
        "DOES": table(
            "source target count negated distinctiveness passages",
            ("c1", "v1", 20, 1, 0.1, []),
            ("c1", "v2", 4, 0, 2.0, ["p2"]),
        ),
        "UNDERGOES": table("source target count negated distinctiveness", ("c1", "v2", 1, 0, 0.5)),
        "SEEN_AT": table("source target count passages", ("c1", "l1", 3, ["p2"]), ("c2", "l1", 1, [])),
        "APPEARS_IN": table(
            "source target mentions chapters chapter_mentions",
            ("c1", "document:1", 90, [1, 3], [80, 10]),
            ("c1", "document:2", 10, [1], [10]),
        ).assign(active_chapters=[[1], [1]], active_pronouns=[[5], [2]]),
    }


@pytest.fixture
def graph():
    return harbour_graph()


@pytest.fixture(scope="session")
def hostile():
    return HOSTILE


@pytest.fixture(scope="session")
def harbour(server):
    """The name of a corpus that holds the graph. Tests only read it."""
    with connect() as db:
        write_corpus(db, "harbour", PROPERTIES, harbour_graph().items())
    return "harbour"


@pytest.fixture
def paste(db):
    """Run a query as another Cypher client would."""

    def paste(name, corpus, **parameters):
        return db.read(standalone(shipped(name)), corpus=corpus, **shipped(name).defaults | parameters)

    return paste


@pytest.fixture
def corpus(request):
    """A corpus name for this test alone."""
    return request.node.name


@pytest.fixture(scope="session")
def contents():
    """Everything stored for a corpus, visible or not, in a form that compares equal."""

    def contents(db, corpus):
        nodes = db.read(
            "MATCH (n:Castgraph&!CastgraphCorpus {corpus: $corpus}) RETURN labels(n) AS kind, n {.*} AS all",
            corpus=corpus,
        )
        links = db.read(
            "MATCH (a:Castgraph {corpus: $corpus})-[r]->(b) "
            "RETURN [type(r)] AS kind, r {.*, source: a.id, target: b.id} AS all",
            corpus=corpus,
        )
        return sorted(
            repr((sorted(row["kind"]), sorted(item for item in row["all"].items() if item[0] != "corpus")))
            for row in nodes + links
        )

    return contents

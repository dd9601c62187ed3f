"""Letters stored in two pieces are the same letters to a trained model."""

import unicodedata

import pytest
from castgraph.loader.mentions.finding import find_mentions
from castgraph.loader.parsing.models import ModelChoice
from castgraph.loader.parsing.parsers import open_parser
from castgraph.loader.training import train

TEXT = "Фёдор жил в Зарайске. Фёдор видел Глеба."


@pytest.mark.parametrize("taught", ["NFC", "NFD"])
def test_composed_and_decomposed_letters_are_one(data, tmp_path, taught):
    treebank = (data / "orv.conllu").read_text("utf-8")
    for old, new in (("Борис", "Фёдор"), ("Муром", "Зарайск")):
        treebank = treebank.replace(old, new)
    (tmp_path / "orv.conllu").write_text(unicodedata.normalize(taught, treebank), "utf-8")
    train([tmp_path / "orv.conllu"], tmp_path / "model", "orv")
    parser = open_parser(ModelChoice(str(tmp_path / "model")))
    for form in ("NFC", "NFD"):
        text = unicodedata.normalize(form, TEXT)
        keys = [mention.key for mention in find_mentions(text, parser.parse(text, [(0, len(text))]), "orv")]
        assert keys == ["фёдор", "зарайск", "фёдор", "глеб"]

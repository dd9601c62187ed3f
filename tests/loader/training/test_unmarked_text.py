import pytest
from castgraph.common.errors import CastgraphError
from castgraph.loader.parsing.trained.crf import codes
from castgraph.loader.parsing.trained.model import Model
from castgraph.loader.training import train


def test_unmarked_text_teaches_which_characters_are_alike(data, run, tmp_path):
    trees, fish = "松柏楓杉桐梅桃李杏柳槐榆", "鯉鯽鱸鰻鯨鮫鮭鱒鯖鯛鰹鱈"
    lines = [
        f"{verb}{tree}{noun}。"
        for tree in trees
        for verb, noun in zip("種伐攀倚望植折掃", "林木枝根影葉花果", strict=True)
    ]
    lines += [
        f"{verb}{one}{noun}。"
        for one in fish
        for verb, noun in zip("釣烹網捕放養煮買", "魚湯鱗尾骨肉羹卵", strict=True)
    ]
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts" / "notes.txt").write_text("\n\n".join(lines), "utf-8")
    run("train", data / "lives.xml", "-o", tmp_path / "model", "--lang", "lzh", "--text", tmp_path / "texts")
    tagger = Model.load(tmp_path / "model").names
    pine, maple, carp = tagger.vectors.of(codes("松楓鯉"))
    assert pine @ maple > pine @ carp
    assert len(tagger.names.keys) > len(
        train([data / "lives.xml"], tmp_path / "plain", "lzh").names.names.keys
    )


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(None, "no such file"), ("", "No text to learn from"), ("Глеб жил в Ростове. " * 9, "one language")],
)
def test_unusable_text_is_explained(data, tmp_path, content, complaint):
    if content is not None:
        (tmp_path / "text.txt").write_text(content, "utf-8")
    with pytest.raises(CastgraphError, match=complaint):
        train([data / "lives.xml"], tmp_path / "model", "lzh", texts=[tmp_path / "text.txt"])
    assert not (tmp_path / "model").exists()

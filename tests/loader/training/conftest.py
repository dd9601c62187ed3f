"""Two toy languages with invented names: one without spaces or punctuation, one with both and with cases."""

import random

import pytest
from castgraph.loader.training import train

MONKS = ["法燈", "慧舟", "道澗", "僧嵐", "曇溪", "智帆", "法橋", "慧竹", "道棠", "僧楓", "曇霜", "智渚"]
TEMPLES = ["青松寺", "白石寺", "紅蓮寺", "金沙寺", "玉泉寺", "丹霞寺"]
MEN = ["Борис", "Глеб", "Роман", "Степан", "Семен", "Антон", "Карп", "Фрол", "Назар", "Тарас"]
TOWNS = ["Углич", "Ростов", "Муром", "Псков", "Торжок"]


def sentence(*words):
    return "".join(
        f"{number}\t{form}\t{lemma or form}\t{upos}\t_\t{feats}\t{head}\t{label}\t_\t{misc}\n"
        for number, (form, lemma, upos, feats, head, label, misc) in enumerate(words, 1)
    )


def chinese_life(chance, monk):
    def word(form, upos, head, label, feats="_"):
        return form, "", upos, feats, head, label, "SpaceAfter=No"

    def person(name, head, label):
        return word(name, "PROPN", head, label, "NameType=Giv")

    def temple(head):
        return word(chance.choice(TEMPLES), "PROPN", head, "obj", "NameType=Geo")

    return [
        sentence(person(monk, 2, "nsubj"), word(chance.choice("住至"), "VERB", 0, "root"), temple(2)),
        sentence(word(chance.choice("誦講"), "VERB", 0, "root"), word("經", "NOUN", 1, "obj")),
        sentence(
            person(monk[-1], 2, "nsubj"),
            word("問", "VERB", 0, "root"),
            person(chance.choice(MONKS), 2, "obj"),
        ),
        sentence(word("弟子", "NOUN", 2, "nsubj"), word("曰", "VERB", 0, "root")),
    ]


def slavic_life(chance, man):
    other, town = chance.choice(MEN), chance.choice(TOWNS)
    subject = (man, man, "PROPN", "Case=Nom|NameType=Giv", 2, "nsubj", "_")
    stop = (".", "", "PUNCT", "_", 2, "punct", "_")
    ending, case, verb, lemma = chance.choice(
        [("а", "Acc", "видел", "видѣти"), ("у", "Dat", "писал", "писати")]
    )
    return [
        sentence(
            subject,
            ("жил", "жити", "VERB", "_", 0, "root", "_"),
            ("в", "въ", "ADP", "_", 4, "case", "_"),
            (town + "е", town, "PROPN", "Case=Loc|NameType=Geo", 2, "obl", "SpaceAfter=No"),
            stop,
        ),
        sentence(
            subject,
            (verb, lemma, "VERB", "_", 0, "root", "_"),
            (other + ending, other, "PROPN", f"Case={case}|NameType=Giv", 2, "obj", "SpaceAfter=No"),
            stop,
        ),
    ]


def treebank(life, names):
    chance = random.Random(0)
    return "".join(
        f"# newdoc id = {n}\n" + "\n".join(life(chance, name)) + "\n" for n, name in enumerate(names * 2)
    )


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("annotated")
    (folder / "lzh.conllu").write_text(treebank(chinese_life, MONKS), "utf-8")
    (folder / "orv.conllu").write_text(treebank(slavic_life, MEN), "utf-8")
    lives = "".join(
        f"<div><p><persName>{monk}</persName>住<placeName>{temple}</placeName>，誦經。"
        f"<persName>{monk[-1]}</persName>問<persName>{other}</persName>。</p></div>"
        for monk, other, temple in zip(MONKS * 2, (MONKS[3:] + MONKS[:3]) * 2, TEMPLES * 4, strict=True)
    )
    (folder / "lives.xml").write_text(f"<TEI><text><body>{lives}</body></text></TEI>", "utf-8")
    (folder / "people.tsv").write_text("id\tname\nP1\t法燈\nP1\t明燈大師\nP2\t迦羅那\nP2\t歡喜\n", "utf-8")
    return folder


@pytest.fixture(scope="session")
def chinese_model(data, run):
    people = f"person={data / 'people.tsv'}"
    run("train", data / "lzh.conllu", "-o", data / "lzh-model", "--lang", "lzh", "--lexicon", people)
    return data / "lzh-model"


@pytest.fixture(scope="session")
def slavic_model(data):
    train([data / "orv.conllu"], data / "orv-model", "orv")
    return data / "orv-model"

"""A trained model, and a ready treebank, all the way to the exported graph."""

import csv


def exported(run, tmp_path, *arguments):
    run("load", *arguments, "--corpus", "trained", "--workers", 1)
    run("export", tmp_path / "out", "--corpus", "trained")
    files = (tmp_path / "out").glob("*.csv")
    return {file.stem: list(csv.DictReader(file.read_text("utf-8-sig").splitlines())) for file in files}


def test_one_id_is_one_character_with_verbs_and_places(run, server, chinese_model, tmp_path):
    (tmp_path / "life.txt").write_text("法燈住白石寺。誦經。燈問道澗。\n\n明燈大師曰。", "utf-8")
    tables = exported(run, tmp_path, tmp_path / "life.txt", "--model", chinese_model)
    owner = {row["name"]: row["character_id"] for row in tables["names"]}
    assert owner["法燈"] == owner["燈"] == owner["明燈大師"] != owner["道澗"]
    assert {row["verb"] for row in tables["verbs"] if row["character_id"] == owner["法燈"]} >= {"住", "問"}
    assert [(row["character_id"], row["place"]) for row in tables["places"]] == [(owner["法燈"], "白石寺")]


def test_a_treebank_loads_without_a_model(run, server, data, tmp_path):
    tables = exported(run, tmp_path, data / "orv.conllu", "--lang", "orv")
    # Its documents are too short to be of one world, so each has its own bearers of the ten names.
    owner = {row["name"]: row["character"] for row in tables["names"] if row["kind"] == "person"}
    assert len(set(owner.values())) == 10 < len(owner)
    assert {row["verb"] for row in tables["verbs"]} == {"жити", "видѣти", "писати"}

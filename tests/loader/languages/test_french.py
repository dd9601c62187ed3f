"""French names, speech, pronouns and kin, through the whole pipeline."""

import pytest
from castgraph.loader.annotate_books import annotate_stored
from castgraph.loader.records.mention import Form, Gender, Kind

STORY = """CHAPITRE PREMIER

Odile Perrin habitait à Lyon, rue des Tanneurs. Son mari, Gaston Perrin, vendait du drap. M. Perrin
rentrait tard, et madame Perrin l'attendait près du feu. Madame Perrin mère ne sortait jamais.

— Tu rentres tard, dit Odile, et la soupe est froide.

— J'étais chez la comtesse d'Arvel, répondit Gaston en souriant. Elle part demain.

— Encore ! s'écria-t-elle. Et le père Roux ?

Le père Roux entra. Il posa son chapeau. Il pleuvait sur la ville.

« Bonsoir, madame, fit le père Roux, je viens de Dijon. »

CHAPITRE DEUX

Mme d'Arvel arriva à Lyon le lendemain. Odile embrassa sa fille Lucette. Lucette riait.

— Bonjour, maman, dit Lucette.

— Bonjour, Lucette, répondit Odile. Les Perrin sont tous ici.

Madame Perrin mère gronda madame Perrin, puis Gaston retourna à Dijon.
"""


@pytest.fixture(scope="module")
def story(read):
    return read(STORY, lang=None)


@pytest.fixture(scope="module")
def annotation(story):
    return annotate_stored(story.results, 0)


def test_it_is_detected_and_cut_into_chapters(story):
    assert story.results.build.language == "fr"
    assert story.results.build.books[0].chapters == ["CHAPITRE PREMIER", "CHAPITRE DEUX"]


def test_titles_and_particles(story):
    assert story["comtesse d'Arvel"] == story["Mme d'Arvel"]
    assert story["Gaston"] == story["Gaston Perrin"] != story["madame Perrin"]
    assert story["Madame Perrin mère"] != story["madame Perrin"]
    assert story["père Roux"].kind == Kind.PERSON
    assert story["Les Perrin"].kind == Kind.GROUP


def test_places(story):
    assert story["Lyon"].kind == story["Dijon"].kind == Kind.PLACE
    assert "Lyon" in story.places("Odile") and "Dijon" in story.places("Gaston")


def test_a_tag_between_commas_is_no_part_of_the_speech(annotation):
    text, turns = annotation.discourse.text, annotation.discourse.turns
    assert [[text.written(*speech[:2]) for speech in turn.speeches] for turn in turns[:4]] == [
        ["— Tu rentres tard,", "et la soupe est froide."],
        ["— J'étais chez la comtesse d'Arvel,", "Elle part demain."],
        ["— Encore !", "Et le père Roux ?"],
        ["« Bonsoir, madame,", "je viens de Dijon. »"],
    ]


def test_speakers(annotation):
    names = {
        m.name: person
        for m, person in zip(annotation.discourse.mentions, annotation.referents.person, strict=True)
    }
    expected = ["Odile", "Gaston", "Odile", "père Roux", "Lucette", "Odile"]
    assert annotation.speakers.speaker.tolist() == [names[name] for name in expected]


def test_the_il_of_the_weather_is_nobody(annotation):
    discourse = annotation.discourse
    pronouns = [m for m in discourse.mentions if m.form == Form.PRONOUN and m.key == "il"]
    assert [(discourse.text.word[m.stop], m.gender) for m in pronouns] == [("posa", Gender.MALE)]


def test_the_past_historic_has_its_subject(story):
    assert {"dire", "embrasser"} <= story.does("Odile")
    assert "poser" in story.does("père Roux")

import pytest
from castgraph.loader.annotate_books import annotate_stored
from castgraph.loader.annotation.first_reading.reading import FirstReading
from castgraph.loader.annotation.speakers.speakers import find_speakers
from castgraph.loader.builds.views import book_views
from castgraph.loader.graph.passages.quotes import QUOTE_COLUMNS, quote_rows
from castgraph.loader.records.mention import NOBODY

PAIR = frozenset(("Ruth", "Simon"))


def speakers(reading):
    views = book_views(reading.results.corpus, reading.results.build, reading.results.catalogue)
    rows = [dict(zip(QUOTE_COLUMNS, row, strict=True)) for row in quote_rows(views)]
    return list({row["quote"]: row["speaker"] for row in rows}.values())


def story(*paragraphs):
    return "\n\n".join(paragraphs)


def test_untagged_turns_alternate(read):
    talk = story(
        '"Is it far?" asked Ruth.', '"A mile," said Simon.', '"Uphill?"', '"All the way."', '"Oh dear."'
    )
    assert speakers(read(talk)) == ["Ruth", "Simon", "Ruth", "Simon", "Ruth"]


def test_a_pronoun_in_a_tag_goes_by_gender(read):
    talk = story("Ruth found Simon in the loft.", '"Come down," she said.', '"Not yet," he said.')
    assert speakers(read(talk)) == ["Ruth", "Simon"]


def test_someone_with_no_name_keeps_their_speech(read):
    talk = story(
        "Ruth and Simon came to an inn.",
        '"Have you a room?" asked Ruth.',
        '"Only the attic," said the landlord.',
        '"That will do," said Simon.',
    )
    assert speakers(read(talk)) == ["Ruth", "the landlord", "Simon"]


def test_several_speakers_in_one_paragraph(read):
    reading = read('"Is it lit?" asked Ruth. "Not yet," said Simon. "Hurry," said Ruth. "I am," said Simon.')
    assert speakers(reading) == ["Ruth", "Simon", "Ruth", "Simon"]
    assert reading.ties()[PAIR]["exchanges"] == 4


def test_one_speaker_tagged_twice_has_one_turn(read):
    talk = story('"It is lit," said Ruth. "And it smokes," she added.', '"So I see," said Simon.')
    assert read(talk).ties()[PAIR]["exchanges"] == 2


@pytest.mark.parametrize(
    "talk",
    [
        "Рассвело. — Лодка цела? — спросил Олег. — Цела, — ответила Нина. — Едем, — сказал Олег.",
        story("-Лодка цела? -спросил Олег.", "-Цела,- ответила Нина.", "-Едем, -сказал Олег."),
        story(
            "«Лодка цела? — спросил Олег. — Не течёт?»", "«Цела», — ответила Нина.", "«Едем», — сказал Олег."
        ),
    ],
)
def test_dashes_however_they_are_set(read, talk):
    reading = read(talk, lang="ru")
    assert speakers(reading) == ["Олег", "Нина", "Олег"]
    assert reading.ties()[frozenset(("Олег", "Нина"))]["exchanges"] == 3


@pytest.mark.parametrize("divider", ["* * *", "***", "-----", "Chapter 2"])
def test_a_conversation_ends_with_its_scene(read, divider):
    talk = story(
        "Chapter 1",
        '"The tide is out," said Ruth.',
        '"Then we walk," said Simon.',
        divider,
        '"More tea?" said Edith.',
        '"Half a cup," said Martha.',
    )
    assert set(read(talk).ties()) == {PAIR, frozenset(("Edith", "Martha"))}


def test_nobody_hears_a_thought(read):
    talk = story('"He looks tired," thought Ruth.', '"She is staring," Simon said to himself.')
    assert not read(talk).ties()


def test_a_thought_does_not_silence_the_speech_beside_it(read):
    talk = story('"He is lying," thought Ruth. "Go home," she said.', '"No," said Simon.')
    assert read(talk).ties()[PAIR]["exchanges"] == 2


def test_a_tale_is_all_its_tellers(read):
    reading = read(
        story(
            '"Go on," said Ruth.',
            '"It was dark," said Simon. "I knocked.',
            "\"'Go away, Edith,' said Martha.",
            '"So we waited."',
            '"How odd," said Ruth.',
        )
    )
    assert speakers(reading) == ["Ruth", "Simon", "Simon", "Simon", "Ruth"]
    assert set(reading.ties()) == {PAIR}


@pytest.mark.parametrize("mark", ["“", ""])
def test_a_letter_is_by_whoever_signs_it(read, mark):
    letter = story("Ruth broke the seal.", "“Dear Ruth,", f"{mark}The ship is delayed.", f"{mark}Simon.”")
    assert speakers(read(letter)) == ["Simon"] * 3


def test_the_other_one_present_answers(read):
    talk = story("Ruth and Edith sat in the porch.", '"Is it far?" asked Ruth.', '"A mile."', '"Uphill?"')
    assert speakers(read(talk)) == ["Ruth", "Edith", "Ruth"]


def test_everyone_at_table_hears(read):
    talk = story('"More tea?" asked Ruth.', '"Please," said Simon.', '"Not for me," said Edith.')
    assert len(read(talk).ties()) == 3


def test_a_quoted_phrase_is_no_speech(read):
    assert speakers(read('Ruth called the shed her "little kingdom," and Simon let her.')) == []


def test_a_known_speaker_is_kept_and_moves_the_neighbours(read):
    talk = story(
        "Ruth and Edith sat in the porch.", '"Is it far?"', '"A mile."', '"Uphill?"', '"All the way."'
    )
    discourse, naming, *_ = annotate_stored(read(talk).results, 0)
    roster = naming.roster()
    ruth, edith = roster.person[:2]
    for one, other in ((ruth, edith), (edith, ruth)):
        found = find_speakers(FirstReading(discourse, roster), {0: one})
        assert found.speaker.tolist() == [one, other, one, other]
        assert found.confidence[0] == 1
    assert find_speakers(FirstReading(discourse, roster), {1: NOBODY}).speaker[1] == NOBODY


def test_speech_with_nobody_to_speak_it(read):
    assert speakers(read('"Who is there?"')) == [""]


@pytest.mark.parametrize("talk", ['"Ruth!"\n\n"Simon!"', '""', "—", '"Well," said', '"Go," said Ruth.'])
def test_a_scrap_of_dialogue_makes_no_one_their_own_hearer(read, talk):
    found = annotate_stored(read(story("It rained.", talk)).results, 0).speakers
    assert all(who not in heard for who, heard in zip(found.speaker, found.hearers, strict=True))
    assert all(0 <= chance <= 1 for chance in found.confidence)


def test_a_tag_goes_with_its_own_speech(read):
    assert speakers(read('Ruth said, "It is late," and Simon said, "Not very."')) == ["Ruth", "Simon"]


def test_the_one_addressed_in_a_tag_is_not_its_speaker(read):
    talk = story('"Well?" said Ruth.', '"It is yours," offering Ruth the key. "Take it," said Simon.')
    assert speakers(read(talk)) == ["Ruth", "Simon"]


def test_a_description_in_apposition_speaks_for_its_name(read):
    talk = "Mr. Garth, the miller, came out.\n\n" + '"No," said the miller. The miller left.\n\n' * 3
    assert speakers(read(talk)) == ["Mr. Garth"] * 3


def test_somebodys_wife_is_neither_he_nor_the_nearest_name(read):
    talk = story(
        "Ruth knocked at the lodge.",
        '"Is he in?" asked Ruth.',
        """"He is asleep," said the porter's wife.""",
        '"Wake him," said Ruth.',
        """"Wake him yourself," said the porter's wife.""",
    )
    assert speakers(read(talk)) == ["Ruth", "the porter's wife"] * 2


def test_messages_are_speeches_of_those_who_write_them(read):
    talk = story(
        "Ruth looked at her phone. Simon had written at last.",
        "Simon: are you up",
        "Ruth: no",
        "Simon: me neither",
        "Ruth put the phone under the pillow.",
    )
    assert speakers(read(talk)) == ["Simon", "Ruth", "Simon"]


def test_russian_speech_after_a_glued_hyphen_with_a_listener_in_the_tag(read):
    talk = story(
        "Нина нашла Олега у колодца. Олег молчал.",
        "-Где ведро? -спросила Нина Олега.",
        "-Утонуло, -ответил Нине Олег.",
    )
    assert speakers(read(talk, lang="ru")) == ["Нина", "Олег"]

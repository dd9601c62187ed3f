import pytest
from castgraph.loader.annotate_books import annotate_stored
from castgraph.loader.annotation.coreference.decoder import referents_with_kin
from castgraph.loader.annotation.roster import KinReferent
from castgraph.loader.annotation.speakers.decoder import speakers_with_kin
from castgraph.loader.graph.tables.relations import families, relatives
from castgraph.loader.linking.suggestions import find_suggestions
from castgraph.loader.records.mention import Form

EN = (
    "Ada Thorne walked to the mill. Hugh Marsh mended the gate. Ruth Lyle sang in the yard.\n\n"
    '"The wheel is still," said Ada.\n\n"So it is," said Hugh.\n\n"I can hear it," said Ruth.\n\n'
)
RU = (
    "Анна Петровна вышла в сад. Борис Ильич читал газету. Вера молчала.\n\n"
    "— Пора ехать, — сказала Анна Петровна.\n\n— Еще рано, — сказал Борис Ильич.\n\n"
    "— Нет, — сказала Вера.\n\n"
)


def found(stories, asked_too=False):
    stated, doubtful = families(stories.results)
    names = [character.name for character in stories.cast.characters]
    return {
        (names[one], relation.word, names[other])
        if not relation.is_mutual
        else (min(names[one], names[other]), relation.word, max(names[one], names[other]))
        for (one, relation, other), *_ in stated
        + [own for own in doubtful if asked_too and own.confidence > 0.5]
    }


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        ("Ada called to her brother Hugh.", ("Ada Thorne", "sibling", "Hugh Marsh")),
        ("Ruth was the daughter of Hugh Marsh.", ("Hugh Marsh", "parent", "Ruth Lyle")),
        ("Hugh, Ada's uncle, came in.", ("Hugh Marsh", "uncle", "Ada Thorne")),
        ("Ada's niece Ruth came in.", ("Ada Thorne", "aunt", "Ruth Lyle")),
        ("Hugh was Ruth's guardian.", ("Hugh Marsh", "guardian", "Ruth Lyle")),
        ("In the spring Ada married Hugh.", ("Ada Thorne", "spouse", "Hugh Marsh")),
        ("Ada looked at Hugh as though he were her brother.", None),
        ("Hugh was not Ada's father.", None),
        ("Hugh was like a father to Ada.", None),
        ("Ada hoped that Ruth would marry Hugh.", None),
        ("Hugh was Ada's brother-in-law.", None),
        ("Ruth disliked the thought of Ada's marrying Hugh.", None),
        ("Had Ada married Hugh, the mill would have been sold.", None),
    ],
)
def test_what_an_english_sentence_says(read, told, expected):
    """One sentence against different surnames may give only a likely doubt."""
    assert found(read(EN * 3 + told + "\n\n" + EN), asked_too=True) == ({expected} if expected else set())


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        ("Вера, дочь Анны Петровны, принесла чай.", ("Анна Петровна", "parent", "Вера")),
        ("Весной Вера вышла замуж за Бориса Ильича.", ("Борис Ильич", "spouse", "Вера")),
        ("Вера хотела выйти замуж за Бориса Ильича.", None),
    ],
)
def test_what_a_russian_sentence_says(read, told, expected):
    assert found(read(RU * 3 + told + "\n\n" + RU, lang="ru")) == ({expected} if expected else set())


def test_a_patronymic_and_a_surname_make_a_father(read):
    scene = (
        "Степан Ильич Зуев вошел в дом. Дарья Степановна Зуева накрыла на стол.\n\n"
        "— Садитесь, папенька, — сказала Дарья Степановна.\n\n— Сейчас, — ответил Степан Ильич.\n\n"
    )
    assert found(read(scene * 4, lang="ru")) == {("Степан Ильич Зуев", "parent", "Дарья Степановна Зуева")}


HOUSEHOLD = """Mr. and Mrs. Thorne lived by the weir. Ada Thorne kept the hens, and Ruth Thorne kept the bees.

"Papa, the hens are out," said Ada.

"Then catch them, Ada," said Mr. Thorne.

"The bees have swarmed, mamma," said Ruth.

"I am coming, Ruth," said Mrs. Thorne.

Ada and Ruth ran down the garden. Mr. Thorne looked at his wife, and Mrs. Thorne laughed.

"""


def test_a_household_has_no_false_relative_and_says_who_her_father_is(read):
    text = HOUSEHOLD * 4 + "Years went by. Ada went to sea. In a far port Ada wrote to her father."
    stories = read(text)
    assert {("Mr. Thorne", "spouse", "Mrs. Thorne"), ("Mr. Thorne", "parent", "Ada Thorne")} <= found(stories)
    assert found(stories, asked_too=True) <= {
        ("Mr. Thorne", "spouse", "Mrs. Thorne"),
        ("Ada Thorne", "sibling", "Ruth Thorne"),
        *(
            (f"{title} Thorne", "parent", f"{child} Thorne")
            for title in ("Mr.", "Mrs.")
            for child in ("Ada", "Ruth")
        ),
    }
    assert all(relative.passages for relative in relatives(stories.results))
    rows = stories.results.book_mentions(0).rows
    (usage,) = rows.usage[(rows.start == text.rindex("father")) & (rows.form == Form.DESCRIPTION)]
    assert stories.cast.character_of[usage] is stories["Mr. Thorne"]


def test_a_relation_that_rests_on_a_guessed_speaker_is_only_asked(read):
    stories = read(
        EN * 3 + '"It was my brother Hugh who found me, and my brother Hugh who took me home."\n\n' + EN
    )
    assert found(stories) == set()


def test_a_letter_gives_the_narrator_no_relatives(read):
    told = "I walked to the mill, and I found a letter there. I read it twice.\n\n"
    letter = "You will remember my husband, Hugh Marsh, who sold you a horse. I ask your help.\n\n"
    assert found(read(told * 3 + EN + letter + told)) == set()


def test_a_mother_is_not_her_daughter(read):
    scene = 'Lady Ada walked on the terrace.\n\n"It is cold," said Lady Ada.\n\nLady Ada Thorne went in.\n\n'
    one = read(scene * 4)
    two = read(scene * 4 + "Lady Ada was the daughter of Lady Ada Thorne.")
    assert one["Lady Ada"] is one["Lady Ada Thorne"]
    assert two["Lady Ada"] is not two["Lady Ada Thorne"]


def test_two_wives_of_one_man_who_never_meet_may_be_one(read):
    scene = "{0} sat by her fire. Hugh Marsh married {0}. Hugh Marsh walked out with his wife {0}.\n\n"
    years = "The river rose, and the fields lay under water for weeks.\n\n" * 30
    stories = read(scene.format("Miss Quill") * 4 + years + scene.format("Ada") * 4)
    asked = {one.reason: one for one in stories.results.suggestions()}["both are married to Hugh Marsh"]
    pair = {asked.character, stories.cast.character_of[asked.usage]}
    assert (asked.action, pair) == ("merge", {stories["Miss Quill"], stories["Ada"]})


def test_relatives_are_not_suggested_for_a_merge(read):
    stories = read(HOUSEHOLD * 4 + EN.replace("Ruth Lyle", "Ruth Thorne") * 2)
    ada, mother, stranger = (stories[name].usages[0] for name in ("Ada", "Mrs. Thorne", "Hugh"))
    doubts = [(ada, mother, "a mother"), (ada, stranger, "a stranger")]
    asked = find_suggestions(stories.cast, stories.results.grouping, doubts)
    assert {one.reason for one in asked} & {"a mother", "a stranger"} == {"a stranger"}


def test_a_speaker_whom_the_family_tree_gives_has_a_confidence_of_his_own(read):
    found = annotate_stored(read(EN + '"I am tired," said her father.\n\n' + EN).results, 0)
    discourse, turn = found.discourse, 3
    ada, hugh, ruth = found.speakers.speaker[:3].tolist()
    tag = discourse.turns[turn].tag
    (i,) = (n for n, own in enumerate(discourse.turn_of) if own == turn)
    found.speakers.speaker[turn], found.speakers.confidence[turn] = ruth, 0.95
    found.speakers.hearers[turn], found.referents.person[[tag, i]] = [hugh], ruth
    father = [KinReferent(tag, turn, person=hugh, possessor=ada, confidence=0.6)]

    speakers = speakers_with_kin(found.speakers, father)
    assert [column[turn] for column in speakers[:4]] == [hugh, 0.6, ada, [ada]]
    assert found.speakers.speaker[turn] == ruth
    referents = referents_with_kin(discourse, found.referents, found.speakers, father, known=())
    assert [column[[tag, i]].tolist() for column in referents] == [[hugh, hugh], [0.6, 0.6]]
    assert referents_with_kin(discourse, found.referents, found.speakers, father, known={i}).person[i] == ruth

"""Whether a name is a person's, a place's or a group's, by all of its mentions together."""

from collections import Counter
from collections.abc import Mapping

from ..languages.base import Language, NameParts
from ..records.mention import Gender, Kind

# A book overrules the corpus only with this much evidence of its own.
_SURE = 8


def decide_kinds(cues: Mapping[str, Counter[str]], language: Language) -> dict[str, Kind]:
    if not language.has_name_rules:
        return {key: max(Kind, key=lambda kind: signs[f"tagged {kind.name}"]) for key, signs in cues.items()}
    settled = {key: language.kind_by_form(key, signs) for key, signs in cues.items()}
    personal, parts = set(), NameParts()
    for key, kind in settled.items():
        if kind == Kind.PERSON or (
            kind is None and " " in key and _weigh(key, cues[key], language) == Kind.PERSON
        ):
            personal |= language.parse_name(key, parts).words
    estates = {key.rpartition(" ")[0] for key, kind in settled.items() if kind == Kind.PLACE}

    def is_person_alone(word: str) -> bool:
        signs = cues.get(word)
        return signs is not None and not _is_definite(signs) and _weigh(word, signs, language) == Kind.PERSON

    def decide(key: str, signs: Counter[str]) -> Kind:
        family = language.family_of(key)
        if family != key and family in personal and signs["definite"] * 3 > signs["count"]:
            return Kind.GROUP
        # "The Grey Heron" is whatever "the Heron" is.
        head = key.rpartition(" ")[2]
        if (
            head != key
            and head in cues
            and cues[head]["speaks"]
            and _is_definite(signs)
            and _is_definite(cues[head])
        ):
            return _weigh(head, cues[head], language)
        # The article of "the envoy Ada Thorne" is not the name's.
        words = key.split()
        if head != key and signs["count"] == 1 and all(is_person_alone(word) for word in words):
            return Kind.PERSON
        return _weigh(key, signs, language, set(key.split()) <= personal, key in estates)

    return {key: decide(key, cues[key]) if kind is None else kind for key, kind in settled.items()}


def kinds_in_book(
    cues: Mapping[str, Counter[str]], in_corpus: Mapping[str, Kind], language: Language
) -> dict[str, Kind]:
    """One book's town may be another's earl."""
    if not language.has_name_rules:
        return dict(in_corpus)
    own = decide_kinds(cues, language)
    sure = {key for key, signs in cues.items() if max(person_signs(signs), place_signs(signs)) >= _SURE}
    # That "the Frenchman" speaks in one book makes no person of the word in another.
    sure |= {key for key, signs in cues.items() if language.kind_by_form(key, signs) == Kind.OTHER}
    return {key: own[key] if key in sure else kind for key, kind in in_corpus.items()}


def is_mistagged(signs: Counter[str], kind: Kind) -> bool:
    """A capitalised common word, or a stray, rather than the name of anything."""
    is_stray = signs["count"] < 2 or signs["modifies"] * 2 > signs["count"]
    return kind == Kind.OTHER and (is_stray or signs["lower case"] > signs["count"])


def person_signs(signs: Counter[str]) -> float:
    return 3 * signs["speaks"] + signs["acts"] + signs["owns"] + signs["addressed"] + 2 * signs["who"]


def place_signs(signs: Counter[str]) -> float:
    return 2 * signs["located"]


def gender_by_signs(signs: Counter[str]) -> Gender:
    he, she = signs["he"], signs["she"]
    if abs(he - she) >= 2 and max(he, she) >= 2 * min(he, she):
        return Gender.MALE if he > she else Gender.FEMALE
    return Gender.UNKNOWN


def _is_definite(signs: Counter[str]) -> bool:
    return (signs["definite"] + signs["indefinite"]) * 2 > signs["count"]


def _weigh(
    key: str, signs: Counter[str], language: Language, in_a_name: bool = False, estate: bool = False
) -> Kind:
    count, looks_personal = signs["count"], language.looks_personal(key)
    is_common = signs["lower case"] >= count
    takes_article = (signs["definite"] + signs["indefinite"]) * 4 > count
    # An everyday noun with its article is nobody, though it ends some stray name: "the Act".
    in_a_name &= not (is_common and takes_article)
    guesses = sum(n for sign, n in signs.items() if sign.startswith("guessed")) or 1
    # The tagger sees only a sample, and errs alike each time: it has one vote, however often it spoke.
    vote = 1 + count / 10
    person = person_signs(signs) + vote * (
        signs["guessed person"] / guesses + 2 * looks_personal + 2 * in_a_name
    )
    place = place_signs(signs) + vote * (signs["guessed place"] / guesses + estate)
    speaks = signs["speaks"] >= 1 and signs["speaks"] * 40 >= count
    # "Nonsense!" has its capital from its place in the sentence.
    if signs["cried"] == count and " " not in key and not (looks_personal or in_a_name or speaks):
        return Kind.OTHER
    if _is_definite(signs):
        acts = signs["acts"] >= 3 and looks_personal
        # Whoever is "the Heron" may first be "a Heron".
        is_one = signs["indefinite"] * 3 < count + 3 * bool(signs["quoted"])
        if ((speaks and (signs["quoted"] or not is_common)) or acts) and person > place and is_one:
            return Kind.PERSON
        return Kind.PLACE if place_signs(signs) * 2 >= count > signs["lower case"] else Kind.OTHER
    if signs["modifies"] * 2 > count and not (speaks or signs["located"] or in_a_name):
        return Kind.OTHER
    is_called = signs["addressed"] > 1 and not signs["located"]
    # With no "'s" to count, one who is mostly spoken of shows only by acting, and by being nowhere.
    is_nowhere = not language.possessives_show_gender and not signs["located"]
    if is_nowhere and signs["acts"] + signs["addressed"] > max(2, count / 25):
        person, is_called = 2 * person, True
    if max(person, place) < max(1, count / (12 if is_called else 6)):
        return Kind.OTHER
    if person <= place:
        return Kind.PLACE
    # A common word, or one that takes an article now and then, must behave as a person to be one.
    is_doubtful = is_common or takes_article
    behaves = signs["quoted"] or signs["acts"] + signs["owns"] + signs["addressed"] >= max(3, count / 3)
    return Kind.OTHER if is_doubtful and not (behaves or looks_personal or in_a_name) else Kind.PERSON

"""Who says "I" in the narration, paragraph by paragraph. docs/narrators.md has the method."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...languages.base import NameParts
from ...learning.network import sigmoid
from ...records.book_facts import NARRATOR, BookCharacter, Doubt
from ...records.document import Chapter
from ...records.mention import NOBODY, Form, Gender, Kind
from ...records.names import Traits
from ..cast.naming import Naming
from ..discourse import Discourse
from .claims import Claims
from .cues import Narration
from .decoder import THIRD_PERSON, Divider, choose_narrators, name_narrator, naming_odds
from .evidence import gather_evidence
from .first_person import FirstPerson
from .second_person import placeholders, told_of_you

# The share of gendered verbs that must agree for an unnamed narrator to get that gender.
_AGREEING = 0.8
_WORTH_ASKING = 0.05


def with_narrators(discourse: Discourse, naming: Naming, chapters: list[Chapter]) -> Naming:
    """Each "I" of a tale in the first person gets an owner and a usage with the key NARRATOR."""
    if discourse.stage:
        return naming
    voice = FirstPerson(discourse)
    if not len(voice.mentions):
        return naming
    is_of_you = voice.by_paragraph(told_of_you(discourse, voice.mentions)) > 0
    if not (is_of_you.any() or Divider.fitted().has_narrator(voice.paragraphs)):
        return naming
    claims = Claims(voice, naming, chapters)
    narrators = choose_narrators(evidence := gather_evidence(voice, claims))
    if is_of_you.any():
        chapter, blanks = voice.paragraphs["chapter"].cumsum(), placeholders(discourse.mentions)
        narrators[is_of_you] = (
            naming.owner[discourse.mention_at[blanks[0].head]]
            if blanks
            else name_narrator(evidence, np.isin(chapter, chapter[is_of_you]))
        )

    characters, owner, usage = list(naming.book_characters), list(naming.owner), dict(naming.usage)
    outside_cast = {person: name for name, person in claims.outside_cast.items()}
    mentions = voice.mentions[narrators[voice.paragraph[voice.mentions]] != THIRD_PERSON]
    narrator_of = narrators[voice.paragraph[mentions]]
    for narrator in np.unique(narrator_of).tolist():
        person = narrator
        if narrator == NOBODY or narrator in outside_cast:
            person = len(characters)
            characters.append(_new_character(voice, narrators == narrator, outside_cast.get(narrator, "")))
        for index in mentions[narrator_of == narrator].tolist():
            owner[index], usage[index] = person, (NARRATOR, Form.DESCRIPTION, "")
    doubts = [
        *naming.doubts,
        *_doubts(evidence, naming, narrators == NOBODY, mentions[narrator_of == NOBODY]),
    ]
    return replace(naming, book_characters=characters, owner=owner, usage=usage, doubts=doubts)


def _doubts(
    evidence: Narration, naming: Naming, paragraphs: np.ndarray, mentions: np.ndarray
) -> Iterator[Doubt]:
    """Who a narrator may be, whom no name fitted well enough."""
    for person, odds in zip(*naming_odds(evidence, paragraphs), strict=True) if len(mentions) else ():
        if (chance := float(sigmoid(odds))) > _WORTH_ASKING and person in naming.owner:
            yield Doubt(naming.owner.index(person), int(mentions[0]), chance, "the narrator is called so")


def _new_character(voice: FirstPerson, paragraphs: np.ndarray, name: str) -> BookCharacter:
    """A narrator whom the story never names, though a heading may."""
    traits = Traits.of(voice.discourse.language.parse_name(name.lower(), NameParts())) if name else Traits()
    shown = voice.genders[:, paragraphs].sum(axis=1)
    if shown.max() > _AGREEING * shown.sum():
        traits.gender = Gender(shown.argmax())
    return BookCharacter(Kind.PERSON, traits.packed(), full_name=name)

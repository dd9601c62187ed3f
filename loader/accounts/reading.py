"""Read one parsed book: name its referents, and follow its talk."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from ..census import Cues
from ..discourse.resolution import Resolution
from ..discourse.scene import NOBODY, Scene
from ..discourse.spoken_pronouns import resolve_spoken_pronouns
from ..document import Document
from ..kinds import kinds_in_book
from ..languages import language_for
from ..lexicons import Authority
from ..mention import Kind, Mention
from ..parsing.tokens import Tokens
from ..text import Text
from .referents import Naming, mark_kinds, name_by_authority, name_by_rules


class Brief(Struct):
    """All that the corpus tells one book."""

    language: str
    strategy: str
    kinds: dict[str, Kind]
    listed: list[str]
    markers: list[str]


class Reading(NamedTuple):
    """Who is meant by each mention, and who speaks."""

    scene: Scene
    naming: Naming
    resolution: Resolution


def read_book(
    document: Document,
    tokens: Tokens,
    mentions: list[Mention],
    cues: Cues,
    brief: Brief,
    authority: Authority,
) -> Reading:
    language, text = language_for(brief.language), Text(document.text, tokens)
    chapter_starts = [chapter.start for chapter in document.chapters]
    if language.has_name_rules:
        signs = {key: Counter(counts) for key, counts in cues.items()}
        kinds = kinds_in_book(signs, brief.kinds, language) | {key: brief.kinds[key] for key in brief.listed}
        mark_kinds(text, mentions, kinds, signs, language)
        scene = Scene(text, mentions, language, chapter_starts)
        naming = name_by_rules(scene, kinds, signs)
    else:
        scene = Scene(text, mentions, language, chapter_starts)
        naming = name_by_authority(scene, authority)
    is_person = [referent.kind == Kind.PERSON for referent in naming.referents] + [False]
    people = [who if is_person[who] else NOBODY for who in naming.owner]
    resolution = Resolution(scene, people, [referent.traits.gender for referent in naming.referents])
    resolve_spoken_pronouns(resolution)
    return Reading(scene, naming, resolution)

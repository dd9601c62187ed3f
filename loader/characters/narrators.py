"""Who says "I" in the narration."""

from dataclasses import replace

from ..dialogue.discourse import Discourse
from ..records.book_facts import NARRATOR, BookCharacter
from ..records.document import Chapter
from ..records.mention import NOBODY, Form, Kind
from .naming import Naming


def with_narrators(discourse: Discourse, naming: Naming, chapters: list[Chapter]) -> Naming:
    """Each "I" of the narration gets an owner and a usage with the key NARRATOR."""
    mentions, turns = discourse.mentions, discourse.turns
    spoken = sum(mentions[turn.tag].person == 1 for turn in turns if turn.tag != NOBODY)
    narrated = [i for i in (discourse.turn_of == NOBODY).nonzero()[0].tolist() if mentions[i].person == 1]
    tagged = sum(turn.tag != NOBODY for turn in turns)
    # An author who only comments on the story is not in its cast.
    if not narrated or not (len(narrated) * 80 > len(discourse.text) or (spoken and spoken * 15 >= tagged)):
        return naming
    owner = list(naming.owner)
    for index in narrated:
        owner[index] = len(naming.book_characters)
    usage = naming.usage | dict.fromkeys(narrated, (NARRATOR, Form.DESCRIPTION, ""))
    return replace(
        naming,
        book_characters=[*naming.book_characters, BookCharacter(Kind.PERSON)],
        owner=owner,
        usage=usage,
    )

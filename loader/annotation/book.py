"""What happens to one book, pass by pass."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..languages import language_for
from ..mentions.book_names import Cues
from ..mentions.kinds import kinds_in_book
from ..records.document import Chapter, Document
from ..records.kin import RuledBond
from ..records.lexicon import Lexicon
from ..records.mention import Form, Kind, Mention
from ..records.ruling import Mark
from ..records.settings import BookContext
from ..records.text import Text
from ..records.tokens import Tokens
from .annotation import Annotation
from .cast.book_cast import find_cast
from .cast.book_evidence import BookEvidence
from .cast.naming import Naming, name_by_authority, name_people, with_kinds, with_other_names
from .cast.part_names import PartNames
from .cast.parts import with_labels_in_full, with_parts
from .coreference.decoder import find_referents, referents_with_kin
from .coreference.singular_they import with_singular_they, with_their_pronouns
from .discourse import Discourse
from .first_reading.reading import FirstReading
from .kinship.bare_titles import with_bare_titles_joined
from .kinship.relatives import find_kinship, stated_relatives
from .marks import with_marked_hearers, with_marked_scenes
from .nameless.decoder import with_nameless
from .narrators.narrators import with_narrators
from .narrators.second_person import placeholders, with_second_person
from .quotes.messages import message_labels
from .scenes.decoder import find_scenes
from .speakers.decoder import speakers_with_kin
from .speakers.speakers import find_speakers


class Book(NamedTuple):
    """A book before anything is decided about who is who."""

    discourse: Discourse
    chapters: list[Chapter]
    # For each name: its kind in this book, and what the words round it show.
    kinds: dict[str, Kind]
    cues: dict[str, Counter[str]]


def prepare(
    document: Document, tokens: Tokens, mentions: list[Mention], cues: Cues, context: BookContext
) -> Book:
    # 1. The kind of each name; then the speeches and their tags.
    language, text, kinds, counts = language_for(context.language), Text(document.text, tokens), {}, {}
    if language.has_name_rules:
        counts = {key: Counter(own) for key, own in cues.items()}
        kinds = kinds_in_book(counts, context.kinds, language)
        kinds |= {key: context.kinds[key] for key in context.listed}
        labels = (*(mentions[index] for index in message_labels(text, mentions)), *placeholders(mentions))
        kinds |= {label.key: Kind.PERSON for label in labels if label.form == Form.NAME}
        mentions = with_kinds(text, mentions, kinds, counts, language)
    if script := document.script:
        mentions = PartNames(script, text, mentions, language).with_kinds(mentions)
    chapter_starts = [chapter.start for chapter in document.chapters]
    discourse = Discourse(text, mentions, language, chapter_starts, script)
    discourse = discourse.with_mentions(with_second_person(discourse))
    discourse = discourse.with_mentions(with_singular_they(discourse, counts))
    return Book(discourse, document.chapters, kinds, counts)


def annotate(book: Book, lexicon: Lexicon) -> Annotation:
    """Who is who, who tells the story, and then all that rests on these."""
    annotation = annotate_with_cast(book.discourse, name_book(book, lexicon))
    # 11. If the family shows who "Father" is, all from step 5 again.
    joined = with_bare_titles_joined(annotation)
    return annotate_with_cast(book.discourse, joined) if joined else annotation


def name_book(book: Book, lexicon: Lexicon) -> Naming:
    # 4. Those who are known only by a description.
    return with_nameless(book.discourse, name_cast(book, lexicon))


def name_cast(book: Book, lexicon: Lexicon) -> Naming:
    discourse = book.discourse
    if discourse.language.has_name_rules:
        naming = name_by_links(book)
    else:
        naming = name_by_authority(with_labels_in_full(discourse), lexicon)
    # 3. The parts of a play, and the narrators.
    return with_narrators(discourse, with_parts(discourse, naming), book.chapters)


def name_by_links(book: Book) -> Naming:
    # 2. Which names are one person's, and whom each mention of a shared name means.
    evidence = cast_evidence(book)
    naming = name_people(evidence.aliases, find_cast(evidence))
    return with_other_names(naming, evidence.discourse, book.kinds)


def annotate_with_cast(
    discourse: Discourse,
    naming: Naming,
    known_speakers: Mapping[int, int] = {},
    known_in_tales: Mapping[int, int] = {},
    known_mentions: Mapping[int, int] = {},
    known_bonds: Sequence[RuledBond] = (),
    marks: Sequence[Mark] = (),
) -> Annotation:
    """A correction starts here. What is known is what the user has said of turns, mentions and people."""
    # 5. What the words alone show of pronouns, tales and scenes; then the speakers and hearers.
    reading = FirstReading(discourse, with_their_pronouns(discourse, naming.roster()), known_mentions)
    speakers = with_marked_hearers(discourse, find_speakers(reading, known_speakers, known_in_tales), marks)
    # 6. Pronouns and descriptions.
    referents = find_referents(reading, speakers)
    # 7. Relatives.
    kinship = find_kinship(Annotation(discourse, naming, speakers, referents), known_bonds)
    # 8. Speakers and descriptions again, now that it is known who "her father" is. The user's word stands.
    by_kin = [
        own
        for own in kinship.referents
        if own.mention not in known_mentions and own.tagged not in known_speakers
    ]
    referents = referents_with_kin(discourse, referents, speakers, by_kin, known_mentions)
    speakers = with_marked_hearers(discourse, speakers_with_kin(speakers, by_kin), marks)
    # 9. Scenes, and who is in each.
    scenes = with_marked_scenes(find_scenes(reading, speakers, referents), marks)
    # 10. Nobody need be asked whether two relatives are one person.
    doubts = [d for d in naming.doubts if {naming.owner[d.one], naming.owner[d.other]} not in kinship.apart]
    return Annotation(discourse, replace(naming, doubts=doubts), speakers, referents, kinship.kin, scenes)


def cast_evidence(book: Book) -> BookEvidence:
    discourse = with_labels_in_full(book.discourse)
    return BookEvidence(discourse, book.cues, stated_relatives(discourse))

"""Text messages and chats within prose, which have a label where a speech has its tag: "Ada: on my way"."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from ...records.mention import Form, Mention
from ...records.text import Text
from .quotes import Speech

# In paragraphs: so near each other stand the messages of one exchange.
_NEAR = 3


def with_messages(
    speeches: list[Speech], text: Text, mentions: list[Mention], bounds: list[int]
) -> list[Speech]:
    """A message is all of its paragraph after the label, whatever marks it has."""
    messages = {}
    for label in message_labels(text, mentions):
        paragraph = text.paragraph[mentions[label].first]
        messages[paragraph] = Speech(mentions[label].stop + 1, bounds[paragraph + 1], paragraph, label=label)
    return sorted([*messages.values(), *(speech for speech in speeches if speech.paragraph not in messages)])


def message_labels(text: Text, mentions: list[Mention]) -> Iterator[int]:
    """A list of particulars has labels too, so there must be two or more who write, and one writes again."""
    labels = [
        index
        for index, mention in enumerate(mentions)
        if text.word[mention.stop] == ":" and _is_label(text, mention)
    ]
    paragraphs = np.array([text.paragraph[mentions[index].first] for index in labels], int)
    exchanges = np.cumsum(np.diff(paragraphs, prepend=0) > _NEAR).tolist()
    for _, rows in groupby(zip(exchanges, labels, strict=True), lambda row: row[0]):
        own = [index for _, index in rows]
        if 1 < len({mentions[index].key for index in own}) < len(own):
            yield from own


def _is_label(text: Text, mention: Mention) -> bool:
    opens = not mention.first or text.paragraph[mention.first - 1] != text.paragraph[mention.first]
    has_words = text.paragraph[mention.stop + 1] == text.paragraph[mention.first]
    is_someone = mention.form == Form.NAME or mention.person == 1 or text.word[mention.first].istitle()
    return opens and has_words and is_someone and not mention.plural

"""Inside speech, "I" speaks, "you" is spoken to, and "he" is neither."""

from ..records.mention import NOBODY, Form
from .audience import addressee_of, hearers_of
from .resolution import PAUSE, Resolution
from .salience import Salience

_QUICK_REPLY = 30


def resolve_spoken_pronouns(resolution: Resolution) -> None:
    discourse, salience = resolution.discourse, Salience()
    for number, turn in enumerate(discourse.turns):
        if turn.gap > PAUSE:
            salience.clear()
        addressee = addressee_of(resolution, number)
        present = {resolution.who_speaks(number), resolution.owner[addressee]}
        parties = {1: _sure_speaker(resolution, number), 2: _sure_addressee(resolution, number, addressee)}
        vocatives = set(turn.vocatives)
        for index in (i for speech in turn.speeches for i in discourse.within(speech.first, speech.stop)):
            mention = discourse.mentions[index]
            if mention.person < 3:
                resolution.anchor[index] = parties[mention.person]
                continue
            time = discourse.text.sentence[mention.first]
            if mention.form == Form.PRONOUN:
                resolution.anchor[index] = resolution.antecedent(index, salience, time, present)
            if index not in vocatives:
                resolution.note(index, salience, time)


def _sure_speaker(resolution: Resolution, number: int) -> int:
    """Told, or at one remove from a turn that is."""
    turns = resolution.discourse.turns
    is_sure = resolution.is_told[number] or any(
        0 <= other < len(turns)
        and resolution.is_told[other]
        and resolution.who_speaks(other) == resolution.who_speaks(number)
        and max(turns[max(other, number) - i].gap for i in (0, 1)) <= _QUICK_REPLY
        for other in (number - 2, number + 2)
    )
    return resolution.speaker[number] if is_sure else NOBODY


def _sure_addressee(resolution: Resolution, number: int, addressee: int) -> int:
    """Named, or the only other party, who speaks next to this turn."""
    turns, owner = resolution.discourse.turns, resolution.owner
    if addressee == resolution.named_addressee(turns[number]):
        return addressee
    speakers = {
        owner[_sure_speaker(resolution, other)]
        for other in (number - 1, number + 1)
        if 0 <= other < len(turns) and turns[max(other, number)].gap <= _QUICK_REPLY
    }
    return (
        addressee if speakers == {owner[addressee]} and len(hearers_of(resolution, number)) == 1 else NOBODY
    )

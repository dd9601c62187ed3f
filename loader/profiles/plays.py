"""What is counted only in plays."""

import numpy as np

from ..annotation.annotation import Annotation
from ..annotation.discourse import Discourse
from ..records.book_facts import Attendance, Voices
from ..records.mention import NOBODY
from ..records.tokens import Role
from .actions import Actions
from .usages import Usages


def with_stage_directions(discourse: Discourse, actions: Actions) -> Actions:
    """Add the actions in stage directions, which have a grammar of their own.

    In "Enter Ada" she is no object, and "[Sits down.]" within a speech is said of its speaker.
    """
    if not (stage := discourse.stage):
        return actions
    tree, text, words = discourse.tree, discourse.text, discourse.language.drama
    is_directed = discourse.turn_at == NOBODY
    moves = tree.spelled((words.entering | words.leaving) & words.directions) & is_directed
    label_of = np.full(len(discourse.bounds), NOBODY)
    for speech in stage.speeches:
        if speech.labels:
            label_of[text.paragraph[speech.first]] = speech.labels[0]
    label = label_of[text.tokens.paragraph_numbers()]
    is_bare = tree.verbs & tree.plays(Role.ROOT, Role.CONJUNCT) & (discourse.subject < 0) & is_directed
    is_bare[actions.verb[moves[actions.verb]]] = False
    verbs = np.flatnonzero(is_bare & (label != NOBODY) & (discourse.mention_at[:-1] == NOBODY))
    verb, plain = np.append(actions.verb, verbs), np.zeros(len(verbs), bool)
    order = np.argsort(verb, kind="stable")
    return Actions(
        np.append(actions.mention, label[verbs])[order],
        verb[order],
        np.append(actions.patient & ~moves[actions.verb], plain)[order],
        np.append(actions.negated, plain)[order],
        np.append(actions.unreal & ~moves[actions.verb], plain)[order],
    )


def find_voices(annotation: Annotation, placed: Usages, present: Attendance) -> Voices:
    """Who speaks in each scene; or where entrances and exits make the scenes, who is on the stage."""
    discourse, rows = annotation.discourse, []
    if not (stage := discourse.stage):
        return Voices.of([])
    if not stage.script.has_scenes:
        return present.as_voices()
    text, turns, joint = discourse.text, iter(range(len(discourse.turns))), set(placed.chorus.turn.tolist())
    for speech in stage.speeches:
        turn = next(turns) if speech.pieces else None
        usages = (
            placed.of_mention[speech.labels]
            if turn is None or turn in joint
            else [placed.frame.speaker[turn]]
        )
        last = speech.pieces[0].stop if speech.pieces else discourse.mentions[speech.labels[-1]].stop
        place = text.start[speech.first], text.end[last - 1]
        rows += (
            (0, *place, usage, 0, discourse.chapter[speech.first]) for usage in usages if usage != NOBODY
        )
    voices = Voices.of(rows)
    within = (voices[(voices.start >= start) & (voices.start < end)] for start, end in stage.script.scenes)
    return Voices.joined(
        own.replaced(scene=np.full(len(own), scene)).grouped("who") for scene, own in enumerate(within)
    )

"""What the text itself shows for and against each candidate's being the speaker."""

import numpy as np

from ....learning.features import scaled
from ....records.mention import NOBODY, Form
from ....records.tokens import Pos, Role
from ...arrays import rank, shifted
from ..candidates import WIDTH, Candidates, Columns, Occurrences, nearness
from ..utterances import FAR, Utterances
from .descriptions import description_features

_ON_THE_SPOT = 0.55


def text_features(candidates: Candidates) -> dict[str, np.ndarray]:
    said = candidates.utterances
    return dict(
        (
            *_shape(said),
            *_tags(candidates),
            *_names_in_speech(candidates),
            *_narration(candidates),
            *_recency(candidates),
            *_scene(candidates),
            *description_features(candidates),
        )
    )


def paragraphs_before(said: Utterances) -> np.ndarray:
    """0 where the utterance before ends in the same paragraph, 1 where in the last."""
    return said.paragraph - shifted(said.last_paragraph, -1, -FAR)


def _around(name: str, values: np.ndarray, steps: tuple[int, ...]) -> Columns:
    return ((f"{name} {step:+}", shifted(values, step)) for step in steps)


def _shape(said: Utterances) -> Columns:
    """The layout of the speeches and their tags, which is the same for every candidate."""
    discourse = said.discourse
    tree, words, bounds = discourse.tree, discourse.language.speech, np.array(discourse.bounds)
    tokens, paragraphs = tree.tokens, paragraphs_before(said)
    yield from _around("close", nearness(said.gap), (-2, -1, 0, 1, 2))
    yield from _around("same paragraph", paragraphs == 0, (-1, 0, 1, 2))
    yield from _around("next paragraph", paragraphs == 1, (-2, -1, 0, 1, 2))
    yield from _around("paragraph between", paragraphs == 2, (0, 1))
    yield from _around("opens paragraph", said.first == bounds[said.paragraph], (-1, 0, 1))
    yield from _around("brief", nearness(said.stop - said.first), (-1, 0, 1))
    yield "closes paragraph", said.stop == bounds[said.last_paragraph + 1]
    yield "runs on", said.last_paragraph > said.paragraph
    yield "in pieces", said.pieces > 1
    word, firsts = discourse.text.word, said.first.tolist()
    yield "lower case", np.array([word[i + 1].islower() for i in firsts])
    yield "led in", np.array([word[i - 1] in (":", ",", "--") for i in firsts])
    for name, marks in (("question", ["?"]), ("broken off", ["--", "—", "...", "…"])):
        is_mark = tree.spelled(marks)
        yield from _around(name, is_mark[said.stop - 1] | is_mark[said.stop - 2], (-1, 0))
    for name, verbs in (("goes on", words.continuing_verbs), ("answers", words.answering_verbs)):
        yield from _around(name, np.append(tree.spelled(verbs), False)[said.verb], (0, 1))
    yield from _around("unheard", said.is_unheard, (-1, 0, 1))
    yield "verb of saying", np.append(tree.spelled(discourse.language.speech_verbs), False)[said.verb]
    yield "tag is plain", said.is_plain
    yield "tag leads", (said.subject != NOBODY) & (said.subject < said.first)
    yield "tag's distance", nearness(np.where(said.subject == NOBODY, FAR, np.abs(said.first - said.subject)))
    is_open = (said.tagged == NOBODY) & (said.subject != NOBODY)
    is_pronoun = (said.form[said.tag] == Form.PRONOUN) | (tokens.pos[said.subject] == Pos.PRON)
    yield from _around("tag names", said.tagged != NOBODY, (-2, -1, 0, 1, 2))
    yield from _around("tag is pronoun", is_open & is_pronoun, (-1, 0, 1))
    yield from _around("tag describes", is_open & ~is_pronoun, (-2, -1, 0, 1, 2))
    yield "tag is a noun", said.form[said.tag] == Form.DESCRIPTION
    yield "tag is I", said.grammatical_person[said.tag] == 1
    yield "tag is no mention", is_open & (said.tag == NOBODY)
    yield "tag is definite", is_open & (said.is_definite[said.tag] > 0)
    yield "tag is plural", said.is_plural[said.tag]
    yield "tag is generic", is_open & tree.spelled(discourse.language.generic_nouns)[said.subject]
    is_owned = np.append(tree.governs(tree.plays(Role.POSSESSOR)), False)
    yield "tag is someone's", is_open & is_owned[said.subject]
    yield "tag has no subject", (said.verb != NOBODY) & (said.subject == NOBODY)
    yield "has actor", said.actor != NOBODY
    yield "actor is named", said.person[said.actor] != NOBODY
    yield "actor leads", (said.actor != NOBODY) & (np.append(discourse.heads, 0)[said.actor] < said.first)
    calls = np.bincount(said.around[said.is_vocative], minlength=len(said)) > 0
    yield from _around("calls someone", calls, (-1, 0, 1))


def _tags(candidates: Candidates) -> Columns:
    said = candidates.utterances
    for step in range(-4, 5):
        yield f"tagged {step:+}", candidates.are(shifted(said.tagged, step, NOBODY))
    gender = np.where(said.tagged == NOBODY, said.gender, 0)
    for step in range(-2, 3):
        yield f"tag's gender {step:+}", candidates.agree(shifted(gender, step))
    for step in (-1, 0, 1):
        for name, mention in (("actor", said.actor), ("said to", said.said_to)):
            yield f"{name} {step:+}", candidates.are(shifted(said.person[mention], step, NOBODY))
            yield f"{name}, gender {step:+}", candidates.agree(shifted(said.gender_of[mention], step))
    yield "own gender", candidates.agree(said.gender_spoken_of(1))
    yield "gender addressed", candidates.agree(shifted(said.gender_spoken_of(2), -1))
    yield "no gender", candidates.genders == 0
    narrators = said.person[said.grammatical_person == 1]
    yield "narrates", np.isin(candidates.who, narrators[narrators != NOBODY])
    yield "other gender", candidates.agree(said.gender) < 0
    yield "column", np.tile(1 / np.arange(1, WIDTH + 1, dtype=np.float32), (len(said), 1))


def _names_in_speech(candidates: Candidates) -> Columns:
    said = candidates.utterances
    person, is_spoken = said.person[:-1], said.around != NOBODY
    for name, chosen, steps in (
        ("called", said.is_vocative, range(-3, 4)),
        ("talked of", is_spoken & ~said.is_vocative, range(-2, 3)),
    ):
        found = candidates.counts(said.around[chosen], person[chosen]) > 0
        for step in steps:
            yield f"{name} {step:+}", candidates.beside(found, step) if step else found
    # "Sir" and "mamma" name nobody, but have a gender.
    gender, unnamed = np.zeros(len(said), int), said.is_vocative & (person == NOBODY)
    gender[said.around[unnamed]] = said.gender_of[:-1][unnamed]
    for step in range(-2, 3):
        yield f"gender called {step:+}", candidates.agree(shifted(gender, step))


def _narration(candidates: Candidates) -> Columns:
    """Who acts in the narration next to the utterance."""
    said = candidates.utterances
    discourse, bounds = said.discourse, np.array(said.discourse.bounds)
    is_plain = said.around == NOBODY
    is_plain[said.tag[said.tag != NOBODY]] = False
    acting = np.append(np.flatnonzero(is_plain & said.is_subject), NOBODY)
    places = np.append(discourse.heads[acting[:-1]], len(discourse.text))
    before, after = shifted(said.stop, -1), shifted(said.first, 1, len(discourse.text))
    sentences = np.flatnonzero(discourse.text.tokens.opens)
    last_sentence = sentences[np.maximum(sentences.searchsorted(said.first - 1) - 1, 0)]
    last_paragraph = bounds[np.maximum(bounds.searchsorted(said.first) - 1, 0)]
    for name, found, first, stop in (
        ("last subject", places.searchsorted(said.first) - 1, before, said.first),
        ("last sentence", places.searchsorted(np.maximum(last_sentence, before)), before, said.first),
        ("last paragraph", places.searchsorted(np.maximum(last_paragraph, before)), before, said.first),
        ("subject within", places.searchsorted(said.first), said.first, said.stop),
        ("next subject", places.searchsorted(said.stop), said.stop, after),
    ):
        mention = np.where((places[found] >= first) & (places[found] < stop), acting[found], NOBODY)
        yield name, candidates.may_be(mention)
        yield f"{name}, gender", candidates.agree(said.gender_of[mention])
        yield f"{name} is named", said.person[mention] != NOBODY
    verbs = discourse.tree.spelled(discourse.language.speech_verbs)
    saying = np.flatnonzero(verbs & (discourse.turn_at == NOBODY))
    for name, first, stop in (("before", last_sentence, said.first), ("after", said.stop, said.stop + 12)):
        yield f"saying {name}", saying.searchsorted(stop) > saying.searchsorted(first)


def _scene(candidates: Candidates) -> Columns:
    """Who is shown to be on the spot. A likely break of scene counts as a long passage."""
    said, (presence, _, place) = candidates.utterances, candidates.reading.scenes
    first, stop, at = place[said.first], place[said.stop - 1], place[said.discourse.heads]
    yield from _around("same scene", nearness(first - shifted(stop, -1, -FAR)), (-1, 0, 1))
    meant, is_told = candidates.meant[:-1], said.around == NOBODY
    for name, chosen in (
        ("on the spot", is_told & (presence > _ON_THE_SPOT)),
        ("takes part", said.is_vocative | np.isin(np.arange(len(meant)), said.tag)),
    ):
        occurrences = Occurrences(candidates, meant[chosen], at[chosen])
        since, until = nearness(occurrences.since(first)), nearness(occurrences.until(stop + 20))
        yield f"{name} lately", since
        yield f"{name} soon", until
        yield f"{name} on both sides", np.minimum(since, until)
        yield f"{name} in the scene", scaled(occurrences.between(first - 1500, stop + 1000))


def _recency(candidates: Candidates) -> Columns:
    """How lately and how often each candidate has been named, in each way."""
    said = candidates.utterances
    heads, person, is_told = said.discourse.heads, said.person[:-1], said.around == NOBODY
    gender = np.where(said.gender > 0, said.gender, said.gender_of[said.actor])
    fits = (candidates.agree(gender) >= 0) & candidates.is_real
    # A pronoun after the speech looks back from where it stands.
    start = np.maximum(said.first, np.where(said.tagged == NOBODY, said.subject, 0))
    for name, who, place in (
        ("told of", person[is_told], heads[is_told]),
        ("acts", person[is_told & said.is_subject], heads[is_told & said.is_subject]),
        ("called", person[said.is_vocative], heads[said.is_vocative]),
        ("talked of", person[~is_told & ~said.is_vocative], heads[~is_told & ~said.is_vocative]),
        ("tagged", said.tagged, said.first),
    ):
        occurrences = Occurrences(candidates, who, place)
        since = nearness(occurrences.since(start if name in ("told of", "acts") else said.first))
        yield f"{name} lately", since
        yield f"{name} last", rank(since * fits) * fits
        yield f"{name} soon", nearness(occurrences.until(said.stop))
        for reach in (300, 2000):
            yield (
                f"{name} within {reach}",
                scaled(occurrences.between(said.first - reach, said.stop + reach // 2)),
            )
    rows, paragraphs = np.arange(len(said)), paragraphs_before(said)
    pauses = np.cumsum(np.clip(paragraphs - 1, 0, 3) + (paragraphs == 0))
    for name, occurrences in (
        ("tag", Occurrences(candidates, said.tagged, rows)),
        ("call", Occurrences(candidates, person[said.is_vocative], said.around[said.is_vocative])),
    ):
        for side, steps in (("last", occurrences.since(rows)), ("next", occurrences.until(rows + 1) + 1)):
            other = rows[:, None] + (steps if side == "next" else -steps)
            is_unbroken = (pauses.take(other, mode="clip") == pauses[:, None]) & (steps < FAR)
            yield f"in step with {side} {name}", is_unbroken * (1 - 2 * (steps & 1))
            yield f"turns to {side} {name}", 1 / np.sqrt(steps, dtype=np.float32)
    tags, names = (
        np.bincount(who + 1, minlength=len(said.roster.genders) + 1) for who in (said.tagged, person)
    )
    own = tags[candidates.who + 1] - candidates.are(said.tagged)
    yield "ever tagged", np.minimum(own, 3) / 3
    yield "tagged for each naming", own / (names[candidates.who + 1] + 3)
    yield "share of names", np.sqrt(names[candidates.who + 1] / (names[1:].sum() + 1))

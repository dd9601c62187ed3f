"""spaCy's arc-eager parser, with all the sentences of a text stepped together."""

from collections import deque
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from .moves import NO_TOKEN, Choose, Chooser, moves_of

_SHIFT, _REDUCE, _LEFT, _RIGHT, _BREAK = "SDLRB"
# What may be done with the first word of the buffer. One that is put back may not be shifted again,
# and nothing is attached across the start of a sentence.
_FREE, _PUT_BACK, _CLOSED = range(3)
# What follows that word.
_NEIGHBOUR, _OTHER, _NOTHING = range(3)
# spaCy writes an arc that crosses another as its label, this, and the label of its true head.
_CROSSING = "||"


class Trees(NamedTuple):
    head: np.ndarray
    relation: np.ndarray
    opens_sentence: np.ndarray


class ArcParser:
    def __init__(self, component: Any, finds_sentences: bool = True) -> None:
        letters, labels = moves_of(component)
        self.kinds, self.strings = letters.astype("S1").view(np.uint8), component.vocab.strings
        # A root has the last label, since it has no move.
        self.labels = [label.partition(_CROSSING)[::2] for label in [*labels.tolist(), "ROOT"]]
        self.relations = np.array([self.strings.add(own) for own, _ in self.labels], np.uint64)
        self.crosses = np.array([bool(true_head) for _, true_head in self.labels])
        situations = product(range(3), range(3), range(3), [finds_sentences])
        self.chooser = Chooser(component, (np.isin(letters, _legal(*each)) for each in situations))

    def parse(self, vectors: np.ndarray, starts: np.ndarray) -> Trees:
        """A sentence begins at each of `starts`. One that finds sentences may find more."""
        head, move = self._attach(self.chooser.among(vectors), starts, len(vectors))
        root = head
        while not np.array_equal(higher := root[root], root):
            root = higher
        relation, opens_sentence = self.relations[move], np.diff(root, prepend=-1) != 0
        if len(crossing := np.flatnonzero(self.crosses[move])):
            opening = np.flatnonzero(np.append(opens_sentence, True))
            for token in crossing.tolist():
                first, stop = opening[opening.searchsorted(token, "right") - 1 :][:2].tolist()
                wanted = relation[first:stop] == np.uint64(self.strings[self.labels[move[token]][1]])
                head[token] = first + _true_head((head[first:stop] - first).tolist(), token - first, wanted)
        return Trees(head, relation, opens_sentence)

    def _attach(self, choose: Choose, starts: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
        """Each token's head, and the move that gave it.

        A state is its `top` of the stack and its `front` of the buffer; both are lists linked by token.
        """
        head, move, under, left, right, earlier_right = np.full((6, size + 1), NO_TOKEN)
        after, status = np.arange(1, size + 2), np.full(size + 1, _FREE)
        after[starts - 1] = after[size - 1] = NO_TOKEN
        status[NO_TOKEN] = _CLOSED
        top, front = np.full(len(starts), NO_TOKEN), starts.astype(np.int64)
        shift, reduce, to_left, to_right, sentence = map(ord, (_SHIFT, _REDUCE, _LEFT, _RIGHT, _BREAK))
        while len(top):
            second, below = after[front], under[top]
            tokens = np.array([front, second, top, below, under[below], left[front], left[top], right[top]])
            cannot_break = (second != front + 1) | (status[second] == _CLOSED)
            situations = (
                np.add(top >= 0, below >= 0, dtype=int) * 9 + status[front] * 3 + cannot_break + (second < 0)
            )
            moves = choose(tokens.T.copy(), situations)
            kinds = self.kinds[moves]

            # The top takes the front for its head, in place of any that it had.
            states = (kinds == to_left).nonzero()[0]
            child, parent = top[states], front[states]
            right[head[child]], right[NO_TOKEN] = earlier_right[child], NO_TOKEN
            head[child], move[child], left[parent], status[parent] = parent, moves[states], child, _FREE
            top[states] = below[states]

            # The front takes the top for its head.
            states = (is_right := kinds == to_right).nonzero()[0]
            child, parent = front[states], top[states]
            head[child], move[child], earlier_right[child] = parent, moves[states], right[parent]
            right[parent] = child

            states = (is_right | (kinds == shift)).nonzero()[0]
            pushed = front[states]
            under[pushed], top[states], front[states] = top[states], pushed, second[states]

            status[second[kinds == sentence]] = _CLOSED

            # The top leaves the stack. With no head it goes back to the buffer, unless it is the root.
            states = (kinds == reduce).nonzero()[0]
            popped, top[states] = top[states], below[states]
            returns = (head[popped] < 0) & (top[states] >= 0)
            if returns.any():
                states, popped = states[returns], popped[returns]
                after[popped], front[states], status[popped] = front[states], popped, _PUT_BACK

            is_active = np.maximum(top, front) >= 0
            top, front = top[is_active], front[is_active]
        return np.where(head < 0, np.arange(size + 1), head)[:-1], move[:-1]


def _legal(depth: int, front: int, second: int, finds_sentences: bool) -> list[str]:
    """`depth` is that of the stack, up to 2."""
    allowed = {
        _SHIFT: depth == 0 or (front == _FREE and second != _NOTHING),
        _REDUCE: depth > 1 or (depth == 1 and (finds_sentences or front == _CLOSED)),
        _LEFT: depth > 0 and front != _CLOSED,
        _RIGHT: depth > 0 and front != _CLOSED,
        _BREAK: finds_sentences and second == _NEIGHBOUR,
    }
    return [letter for letter, is_allowed in allowed.items() if is_allowed]


def _true_head(heads: list[int], token: int, wanted: np.ndarray) -> int:
    """The highest of the wanted words under the token's present head."""
    children: list[list[int]] = [[] for _ in heads]
    for child, head in enumerate(heads):
        if child not in (head, token):
            children[head].append(child)
    waiting = deque(children[heads[token]])
    while waiting:
        if wanted[candidate := waiting.popleft()]:
            return candidate
        waiting += children[candidate]
    return heads[token]

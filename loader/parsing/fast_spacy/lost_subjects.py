"""Give "dit Ada" and "Ada lachte" their subject, where a parser of news took it for something else."""

import numpy as np

from ...grammar.tree import Tree
from ...grammar.words import keeps_subjects
from ...languages import language_for
from ...records.tokens import Feature, Guess, Pos, Role, Tokens

# Participles are not here: with no auxiliary, "dit" is mis-tagged as one.
_NOT_TOLD = Feature.INFINITIVE | Feature.IMPERATIVE | Feature.FIRST_PERSON | Feature.SECOND_PERSON


def mend_parse(tokens: Tokens, code: str) -> None:
    language = language_for(code)
    if keeps_subjects(code) and not language.parsing.finds_own_names:
        _supply_subjects(tokens)
    language.mend(tokens)


def _supply_subjects(tokens: Tokens) -> None:
    """Only where a finite verb must have a subject, and this one has none to share."""
    tree = Tree(tokens)
    has_subject = tree.governs(tree.plays(Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.CLAUSAL_SUBJECT))
    lacking = tree.verbs & ~tree.has(_NOT_TOLD) & ~has_subject & ~tree.plays(Role.CONJUNCT)
    lacking &= np.array([string.islower() for string in tokens.strings])[tokens.word]
    # The verb opens its clause, perhaps with a pronoun: ", s'écria Ada".
    pause = tree.tagged(Pos.PUNCT)
    opens_clause = np.roll(pause, 1) | (np.roll(pause, 2) & np.roll(tree.tagged(Pos.PRON), 1))
    opens_clause &= ~tree.governs(tree.plays(Role.AUXILIARY, Role.PASSIVE_AUXILIARY))

    distance = np.arange(len(tokens)) - tokens.head
    is_name = (tokens.guess > Guess.INSIDE) | tree.tagged(Pos.PROPN)
    follows = is_name & (distance == 1) & opens_clause[tokens.head]
    is_noun_object = tree.tagged(Pos.NOUN) & tree.plays(Role.OBJECT)
    leads = (is_name | is_noun_object) & (distance == -1) & (tokens.opens > 0)
    tokens.role[(follows | leads) & lacking[tokens.head]] = Role.SUBJECT

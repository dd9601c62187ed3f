"""What the English parser leaves unmarked."""

import numpy as np

from ...records.tokens import Feature, Role, Tokens

_RELATIVES = {"who", "whom", "which", "that", "whose"}


def mend(tokens: Tokens) -> None:
    may_be_relative = np.array([string in _RELATIVES for string in tokens.strings])[tokens.word]
    in_relative_clause = tokens.role[tokens.head] == Role.RELATIVE_CLAUSE
    tokens.features[may_be_relative & in_relative_clause & (tokens.role != Role.MARK)] |= Feature.RELATIVE

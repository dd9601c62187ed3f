"""The one error that users are meant to see."""


class CastgraphError(Exception):
    """A fault that the user can mend. The message is one line: the cause, then the way out."""

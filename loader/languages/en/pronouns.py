"""English pronouns, with their grammatical person and gender."""

from ...records.mention import Gender
from ..base import words

PRONOUNS = {
    **dict.fromkeys(words("i me my myself mine"), (1, Gender.UNKNOWN)),
    **dict.fromkeys(words("you your yourself yours thou thee thy"), (2, Gender.UNKNOWN)),
    **dict.fromkeys(words("he him his himself"), (3, Gender.MALE)),
    **dict.fromkeys(words("she her hers herself"), (3, Gender.FEMALE)),
}

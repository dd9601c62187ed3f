"""Russian pronouns, with their grammatical person and gender."""

from ...records.mention import Gender
from ..base import words

PRONOUNS = {
    **dict.fromkeys(words("я меня мне мной мною"), (1, Gender.UNKNOWN)),
    **dict.fromkeys(words("ты тебя тебе тобой тобою вы вас вам вами"), (2, Gender.UNKNOWN)),
    **dict.fromkeys(words("он его ему него нему нем нём им ним"), (3, Gender.MALE)),
    **dict.fromkeys(words("она ее её ей ею нее неё ней нею"), (3, Gender.FEMALE)),
}

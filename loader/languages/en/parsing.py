"""How English is recognised and parsed."""

from ..base import words
from ..parsing import ParsingWords

PARSING = ParsingWords(
    name="English",
    model="en_core_web_sm",
    script="LATIN",
    commonest=words("the and of to that he she it his her with you had but not at for they this said i my"),
    trial="When the letters came from London, Ada Lane read them twice and gave the children their coats.",
    dash="--",
    negations=words("not n't never"),
    finds_own_names=True,
)

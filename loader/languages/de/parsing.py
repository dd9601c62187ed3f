"""How German is recognised and parsed."""

from ..base import words
from ..parsing import ParsingWords

PARSING = ParsingWords(
    name="German",
    model="de_core_news_sm",
    script="LATIN",
    commonest=words(
        """und der die das nicht ich ist sie ein eine einen zu mit sich auf auch aber dem war sagte hatte von
        wir mir ihm ihr ihn nach noch daß dass für wenn im aus"""
    ),
    least_share=0.12,
    trial="Als die Briefe aus Bremen kamen, las Anna Vogt sie zweimal und gab den Kindern ihre Mäntel.",
    negations=words("nicht nie niemals"),
)

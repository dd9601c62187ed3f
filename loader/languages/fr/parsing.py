"""How French is recognised and parsed."""

from ..base import words
from ..parsing import ParsingWords

PARSING = ParsingWords(
    name="French",
    model="fr_core_news_md",
    script="LATIN",
    commonest=words(
        """et est une dans qui pas pour elle vous je avec sur était avait au aux du mais dit ce cette ses nous
        été qu où très comme tout sont suis à les des sans fut moi oui puis alors"""
    ),
    least_share=0.09,
    trial="Quand les lettres arrivèrent de Lyon, Odile Perrin les lut deux fois et rendit son livre à Paul.",
    negations=words("ne n'"),
)

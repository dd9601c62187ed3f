"""How Russian is recognised and parsed."""

from ..base import words
from ..parsing import ParsingWords

PARSING = ParsingWords(
    name="Russian",
    model="ru_core_news_lg",
    version="3.4.0",
    script="CYRILLIC",
    commonest=words("что он она это как был была было его ее её бы вы ты мы только уже еще ещё если когда"),
    least_share=0.025,
    trial="Когда письма пришли из Москвы, Анна Петровна прочитала их дважды и отдала детям книги.",
    negations=words("не"),
    finds_own_names=True,
)

"""Russian words that show how speech is marked and brought in."""

from ..base import words
from ..speech import SpeechWords

_ELDERS = words("мать отец мама папа тетка дядя жена муж супруга супруг бабушка дед")

SPEECH = SpeechWords(
    continuing_verbs=words("продолжать продолжить прибавить добавить заключить докончить закончить"),
    answering_verbs=words(
        """ответить отвечать возразить перебить прервать подхватить отозваться откликнуться согласиться
        подтвердить переспросить вмешаться отрезать"""
    ),
    speech_nouns=words("голос голосок ответ крик возглас"),
    kin_nouns=_ELDERS | words("сестра брат сын дочь племянница племянник"),
    elder_nouns=_ELDERS,
    asides=frozenset(("про себя", "сам себе", "сама себе", "самому себе", "самой себе")),
)

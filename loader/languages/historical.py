"""The grammar words of the languages that are read with a trained model, and have no folder."""

from .base import words
from .grammar import GrammarWords

CLASSICAL_CHINESE = GrammarWords(
    impersonal_verbs=words("有"),
    conditions=words("若 設"),
    staying_verbs=words("""在 住 居 止 遊 游 至 到 詣 往 入 還 來 赴 適 歸 出 處 憩 停
        屆 達 隱 棲 返 過 經 寓 投 卒 終 葬 登"""),
    placing_prepositions=words("於 于 在"),
    leading_prepositions=words("自 從 由"),
    absent_verbs=words("夢 聞 思 念 憶 想 望 欲 願 謂 曰 云 名 號 稱"),
    accompanying_prepositions=words("與 共"),
    place_nouns=words("寺 山 城 國 縣 郡 州 園 林 舍 中 內 下 側 邊 東 西 南 北"),
)
OLD_RUSSIAN = GrammarWords(
    relative_pronouns=words("которыи иже"),
    fulfilling_verbs=words("стати начати почати учати учяти успѣти"),
    conditions=words("аще буде"),
    staying_verbs=words("быти жити ити поити приити ѣхати поѣхати приѣхати стояти сидѣти"),
    placing_prepositions=words("въ"),
    leading_prepositions=words("изъ съ къ"),
    absent_verbs=words("писати послати отписати слышати сказати вѣдати"),
    place_adverbs=words("тамо тамъ"),
    place_nouns=words("городъ село дворъ деревня"),
)

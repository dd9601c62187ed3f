"""One spelling for characters that scribes and editors write in several ways."""

import re
import unicodedata
from functools import cache

# In each group the first character stands for the rest. Only forms that never tell two words apart.
_HAN = """
為爲 眾衆 衛衞 說説 即卽 既旣 教敎 真眞 青靑 清淸 德徳悳 黃黄 溫温 吳呉吴 內内 戶户戸 兌兑 悅悦 脫脱 稅税 銳鋭
閱閲 緣縁 錄録 綠緑 祿禄 歲歳 歷歴 曆暦 步歩 涉渉 每毎 晚晩 虛虚 絕絶 彥彦 顏顔 產産 姬姫 尚尙 強强 啟啓 群羣
峰峯 略畧 跡迹蹟 鄰隣 裡裏 線綫 雞鷄 床牀 針鍼 於扵 陀陁 毘毗 祇祗秖 缽鉢 剎刹 秘祕 惠恵 淨浄凈 靜静 爭争 嚴厳
賓賔 寶寳 總揔摠緫 光灮 明朙 因囙 回囘廻 往徃 來来 從従 冊册 珍珎 莊荘 藏蔵 花芲 葉枼 蘇蘓 琉瑠 琅瑯 巖岩巗
崑崐 崙崘 游逰 遍徧 乃廼迺 并幷 並竝 恆恒 慎愼 鎮鎭 敕勅勑 卻却 腳脚 污汙 涼凉 況况 決决 減减 沖冲 溪渓
煙烟 災灾 燈灯 無无 爾尒尓 彌弥 禰祢 禮礼 萬万 與与 號号 國囯国 學斈学 覺覚 觀観 經経 釋釈 佛仏 禪禅 彿髴 嘆歎
咒呪 喻喩 效効 曇昙 會会 廣広 隱隠 龍竜 龜亀 齊斉 齋斎 晉晋 劉刘 陝陜 郎郞 鄉鄕郷 侯矦 奧奥 妒妬 姊姉 淵渊
叡睿 寧寕 瑤瑶 遙遥 搖摇 鉤鈎 飲飮 館舘 驅駈 馱駄 高髙 麵麪 鼓皷 兔兎 冰氷 劫刧刦 匯滙 吒咤 柏栢
"""
_CYRILLIC = "еѣёє иіїѵй оѡѻ уѹꙋ фѳ яѧꙗ зѕ"
_EDITORIAL = "()[]{}<>\u0301\u0300\u0483\u0487"

_SAME_GLYPH = {ord(variant): group[0] for group in _HAN.split() for variant in group[1:]}
_SAME_SOUND = {ord(variant): group[0] for group in _CYRILLIC.split() for variant in group[1:]}
_SAME_SOUND |= dict.fromkeys(map(ord, _EDITORIAL), "")

SOFT_HYPHEN = "\u00ad"
# Spaces and joiners of no width, and marks of direction.
ZERO_WIDTH = "\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
# Letters that are stored in pieces or in pairs. The last accents mark stress in Cyrillic.
ODD_LETTERS = r"[ﬀ-ﬆ]|[A-Za-zÀ-ɏͰ-Ͽ][\u0300-\u036f]+|[Ѐ-ӿ][\u0306\u0308]"
# A soft hyphen takes with it the line end that it stands before. Persian and emoji need their joiners.
UNSEEN = (
    rf"{SOFT_HYPHEN}(?<=[\w\u0300-\u036f].)\s+(?=\w)"
    rf"|[{SOFT_HYPHEN}{ZERO_WIDTH}](?<![\u0590-\u1cff\u2600-\u27bf\ufe0f\U0001f000-\U0001faff][\u200c\u200d])"
)
_ODD_LETTERS, _UNSEEN = re.compile(ODD_LETTERS), re.compile(UNSEEN)
_MAY_BE_ODD = re.compile(rf"[ﬀ-ﬆ\u0300-\u036f{SOFT_HYPHEN}{ZERO_WIDTH}]")


def is_plain(text: str) -> bool:
    return text.isascii() or not _MAY_BE_ODD.search(text)


def respelled(text: str) -> str:
    """The text as it looks: accents on their letters, ligatures undone, and nothing invisible."""
    if is_plain(text):
        return text
    return _ODD_LETTERS.sub(lambda odd: unicodedata.normalize("NFKC", odd[0]), _UNSEEN.sub("", text))


def normalise(text: str) -> str:
    """The text with each variant glyph in its usual form. Its length stays, and so do offsets."""
    return text.translate(_usual_glyphs())


@cache
def _usual_glyphs() -> dict[int, str]:
    compatibility = (*range(0xF900, 0xFB00), *range(0x2F800, 0x2FA1E))
    unified = {code: unicodedata.normalize("NFC", chr(code)) for code in compatibility}
    return {code: glyph.translate(_SAME_GLYPH) for code, glyph in unified.items()} | _SAME_GLYPH


def fold(word: str) -> str:
    """The key under which spellings of a word meet: no case, old letters or editor's brackets."""
    lower = normalise(respelled(word).lower())
    return lower.translate(_SAME_SOUND).rstrip("ъ") or lower

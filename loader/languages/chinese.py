"""The parts of a Classical Chinese name that are not the name itself."""

# Before a name: clerical surnames and forms of address.
PREFIXES = ("尊者", "長老", "沙門", "比丘", "大德", "釋", "竺")
# After a name, the longer first.
_TITLES = "比丘尼 法師 禪師 律師 論師 和尚 和上 闍梨 道人 上人 三藏 比丘 菩薩 大師 長者 居士 太子 公 師"
TITLES = tuple(_TITLES.split())
TITLE_ENDINGS = frozenset("師公王帝")
PLACE_WORDS = ("精舍", "道場", "國", "城", "寺", "山", "縣", "郡", "州", "園")
# A place that ends in one of these holds other places.
REGION_WORDS = frozenset("國州郡縣山城")
OF = "之"
# Many full names end in these, yet standing alone they mean the one Buddha, not the last one named.
NEVER_SHORT_FORMS = frozenset({"佛", "如來", "世尊"})
# Editors mark these as persons and places, but they are pronouns and common nouns, and would flood a cast.
_NOT_NAMES = """
之 其 吾 我 余 予 朕 汝 爾 卿 彼 此 己 貧道 法師 禪師 律師 和上 和尚 闍梨 上人 道人 大師 沙彌 弟子 檀越
陛下 殿下 天子 今上 君 公 師 大王 道場 精舍 本寺 此寺 住寺 其寺 京寺 山寺 此山 彼國 本國 所住
如是 此比丘 彼比丘
"""
NOT_NAMES = frozenset(_NOT_NAMES.split())

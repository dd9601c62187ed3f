"""The words of Classical Chinese that stand in or beside names, and that bring in speech."""

# Before a name: clerical surnames and forms of address.
HONORIFICS = ("尊者", "長老", "大德", "賢者")
PREFIXES = (*HONORIFICS, "沙門", "比丘", "釋", "竺")
# After a name, the longer first.
_TITLES = "比丘尼 法師 禪師 律師 論師 和尚 和上 闍梨 道人 上人 三藏 比丘 菩薩 大師 長者 居士 太子 公 師"
TITLES = tuple(_TITLES.split())
TITLE_ENDINGS = frozenset("師公王帝")
PLACE_WORDS = ("精舍", "道場", "國", "城", "寺", "山", "縣", "郡", "州", "園")
PLACE_ENDINGS = frozenset("舍場國城寺山縣郡州園林河江水海池泉湖村邑落洲天界土堂殿宮峰嶺岳谷窟")
# A place that ends in one of these holds other places.
REGION_WORDS = frozenset("國州郡縣山城")
STATE_WORDS, DISTRICT_WORDS = "國城", "縣郡"
KING = "王"
OF = "之"
# Many full names end in these, yet standing alone they mean the one Buddha, not the last one named.
NEVER_SHORT_FORMS = frozenset({"佛", "如來", "世尊"})
# Editors mark these as persons and places, but they are pronouns and common nouns, and would flood a cast.
_NOT_NAMES = """
之 其 吾 我 余 予 朕 汝 爾 卿 彼 此 己 貧道 法師 禪師 律師 和上 和尚 闍梨 上人 道人 大師 沙彌 弟子 檀越
陛下 殿下 天子 今上 君 公 師 大王 道場 精舍 本寺 此寺 住寺 其寺 京寺 山寺 此山 彼國 本國 所住
父王 國王 王子 王后 夫人 大臣 王城 都城 如是 東方 西方 南方 北方
"""
NOT_NAMES = frozenset(_NOT_NAMES.split())

# What brings in a speech: a verb that may take its hearer as object, one that may not, or both.
ADDRESSING_VERBS = frozenset("告白問語謂答報對啟")
SAYING_VERBS = frozenset("曰言云")
# A verb of speech that is also the noun.
WORDS = frozenset("語")
# Between a speaker and the verb.
ADVERBS = frozenset("復又即便乃因遂亦更則皆咸重")
# Before the subject of a clause.
OPENERS = ("爾時", "是時", "於是", "于時", "彼時", "一時", "時")
# What counts or points out a common noun, and those of them that no unlisted name begins with.
DETERMINERS = frozenset("諸彼此有一眾多餘其某斯二三四五百千")
POINTERS = frozenset("諸彼此若其某汝我眾")
# "Is a", "becomes a".
COPULAS = frozenset("為作是成得名")
NUMERALS = frozenset("元一二三四五六七八九十")
YEARS = frozenset("年")

ANSWERING_VERBS = frozenset("答報對")
RECITING_VERBS = ("說", "頌", "歎", "讚", "作是")
# Without quotation marks, those that are no noun as well.
QUOTING_VERBS = frozenset("曰云")
NAMING_VERBS = frozenset("名號字謚諡稱")
THOUGHTS = ("念", "思惟", "自思", "自惟", "心想")
# "Asked again".
AGAIN = frozenset("又復")
# Before a subject, besides the openers.
LINKS = ("而", "今", "後", "昔", "故", "然", "及")
# Before a name; in its stead; and before one that is then no name.
THAT, HIM, PLURALS = frozenset("彼此其大"), frozenset("之其彼"), frozenset("諸眾群")
UNNAMED_SUBJECTS = frozenset("諸彼眾群有或")
# After a name that is not the subject.
OWNED = frozenset("之所足母父妻婦")
# Nouns that open a clause to say how or when, and are not its subject.
MANNERS = frozenset("頭手面心口身前後日夜晨朝明晡中右左偏長一")
# Without quotation marks: what ends a spoken sentence, and what takes up the story.
FINAL_PARTICLES = frozenset("也矣乎耶哉耳焉歟邪")
NARRATING = ("乃", "遂", "因", "俄", "尋", "言訖", "言已", "語已", "及", "後")

# Without capitals to go by: what often stands before the first is a person; after the second, a place.
SPEAKING_VERBS = frozenset("曰言告白問答語云謂說")
ARRIVING_VERBS = frozenset("在住遊詣至到入往")

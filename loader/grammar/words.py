"""The few words that the rules must know, as lemmas. The languages share no spelling, so they share sets."""


def _words(*lists: str) -> frozenset[str]:
    return frozenset(word for words in lists for word in words.split())


# For models that do not mark them.
RELATIVE_PRONOUNS = _words("who whom", "который кой", "которыи иже")

# "Began to run" ran; "wished to run" did not.
FULFILLING_VERBS = _words(
    "begin start continue manage happen proceed hasten keep go come get contrive chance venture use",
    "стать начать начинать приняться продолжать успеть пойти поехать прийти приехать броситься поспешить",
    "стати начати почати учати учяти успѣти",
)

# The subject, not the object, does what follows.
PROMISING_VERBS = _words("promise offer vow swear threaten", "обещать пообещать клясться поклясться")

# "There is": these take no subject from the clause before.
IMPERSONAL_VERBS = _words("有")

CONDITIONS = _words(
    "if unless whether lest without", "если ежели коли кабы бы б чтобы чтоб", "аще буде", "若 設"
)

MODALS = _words("will would shall should may might must can could ought 'll 'd")

QUESTION_MARKS = _words("? ？ ?! ?..")

# These put their subject at a place even in a corpus too small to learn from.
STAYING_VERBS = _words(
    "be stay live dine remain sleep lodge dwell reside settle stop sit stand wait die bear spend meet visit",
    "go come walk ride drive travel return arrive reach enter leave quit run hurry move sail pass cross",
    "get proceed start repair hasten journey fly wander stroll depart retire emigrate sojourn",
    "быть жить прожить поселиться остаться оставаться остановиться сидеть стоять служить гостить бывать",
    "побывать родиться умереть ехать поехать приехать приезжать уехать уезжать ездить съездить переехать",
    "идти пойти прийти уйти ходить войти выйти вернуться возвратиться отправиться прибыть посетить покинуть",
    "быти жити ити поити приити ѣхати поѣхати приѣхати стояти сидѣти",
    "在 住 居 止 遊 游 至 到 詣 往 入 還 來 赴 適 歸 出 處 憩 停 屆 達 隱 棲 返 過 經 寓 投 卒 終 葬 登",
)

# "Dined with Ada at Fernleigh": prepositions that say where, whatever the verb.
PLACING_PREPOSITIONS = _words("at in inside within near", "в во на", "въ", "於 于 在")

# These say where only after a verb of motion.
LEADING_PREPOSITIONS = _words(
    "to into from through across round around about over on onto up down out",
    "из с со до по через к",
    "изъ съ къ",
    "自 從 由",
)

# A place under these is thought or spoken of, or something else is sent there.
ABSENT_VERBS = _words(
    "dream think speak talk hear read write tell say ask know remember forget mention describe believe",
    "long wish hope mean intend love like hate prefer send post telegraph look point own buy sell interest",
    "мечтать думать подумать говорить сказать рассказывать слышать читать писать написать знать помнить",
    "вспоминать вспомнить любить верить послать посылать отправить собираться хотеть смотреть глядеть",
    "писати послати отписати слышати сказати вѣдати",
    "夢 聞 思 念 憶 想 望 欲 願 謂 曰 云 名 號 稱",
)

# "Ada came to Bath. Hugh met her there."
PLACE_ADVERBS = _words("there thither", "там туда", "тамо тамъ")

# Their lists above are full enough that learned verbs add mostly errors: "bought Fernleigh".
WELL_LISTED_LANGUAGES = _words("en ru")

# Languages in which a clause without a subject is an order or a fragment, not about the last one named.
SUBJECT_KEEPING_LANGUAGES = _words("en de fr nl sv da no")

# "With Ada": she is where the subject is.
ACCOMPANYING_PREPOSITIONS = _words("with", "與 共")

# Without capitals to go by: what often stands before the first is a person; after the second, a place.
SPEAKING_VERBS = _words("曰 言 告 白 問 答 語 云 謂 說")
ARRIVING_VERBS = _words("在 住 遊 詣 至 到 入 往")

# Parts of a place: whoever is in one of these is at the place that it is said to be of or in.
PLACE_NOUNS = _words(
    "house home lodging room street hotel inn town city village garden park",
    "дом квартира улица гостиница город село деревня усадьба имение",
    "городъ село дворъ деревня",
    "寺 山 城 國 縣 郡 州 園 林 舍 中 內 下 側 邊 東 西 南 北",
)

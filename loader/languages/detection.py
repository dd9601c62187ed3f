"""Which language a text is in, as far as that decides the model."""

import re
import unicodedata
from collections import Counter

from ..records.glyphs import respelled

_SAMPLES, _SAMPLE_SIZE = 8, 1000
# Words that the neighbouring languages do not share, and the least share of a text that they make up.
_COMMONEST = {
    "LATIN": (
        "en",
        0.1,
        "the and of to that he she it his her with you had but not at for they this said i my",
    ),
    "CYRILLIC": (
        "ru",
        0.025,
        "что он она это как был была было его ее её бы вы ты мы только уже еще ещё если когда",
    ),
}
_TOO_FEW_WORDS = 60


def detect_language(text: str) -> str:
    """ "en" or "ru", or else the name of the script, such as "LATIN" or "CJK"."""
    step = max(len(text) // _SAMPLES, _SAMPLE_SIZE)
    sample = " ".join(text[start : start + _SAMPLE_SIZE] for start in range(0, len(text), step)).lower()
    sample = respelled(sample)
    scripts: Counter[str] = Counter()
    for letter, count in Counter(sample).items():
        if letter.isalpha():
            scripts[unicodedata.name(letter, "OTHER").split()[0]] += count
    script = scripts.most_common(1)[0][0] if scripts else "OTHER"
    if script not in _COMMONEST:
        return script
    language, least, commonest = _COMMONEST[script]
    words = Counter(re.findall(r"[^\W\d_]+", sample))
    found = sum(words[word] for word in commonest.split())
    if words.total() < _TOO_FEW_WORDS:
        # So few words can only show a foreign alphabet.
        return language if found or not re.search("[à-öø-ÿā-žіїєўђћџ]", sample) else script
    return language if found >= least * words.total() else script


def script_of(detected: str) -> str:
    return next((script for script, (language, *_) in _COMMONEST.items() if language == detected), detected)

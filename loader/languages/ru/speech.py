"""Russian words that show how speech is marked and brought in."""

from ..speech import SpeechWords

SPEECH = SpeechWords()

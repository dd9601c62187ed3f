"""English words that show who is telling the story."""

from ..narration import NarrationWords

NARRATION = NarrationWords()

"""English verbs of speech and of absence."""

from ..base import words

SPEECH_VERBS = words(
    """say ask answer reply cry exclaim continue add observe remark return whisper shout murmur mutter
    repeat inquire enquire rejoin resume declare demand call interrupt interpose explain begin respond
    retort urge pursue suggest protest scream growl sigh laugh gasp stammer insist plead agree assent
    admit tell speak announce yell snap roar groan sob falter persist echo conclude venture ejaculate
    remonstrate expostulate object grumble hiss shriek squeak breathe snarl sneer promise warn beg
    entreat implore confess offer comment chuckle drawl moan wail mumble stutter bellow proceed query
    counter"""
)
ABSENT_VERBS = words(
    """think remember recollect recall forget imagine dream mention consider suppose believe know miss
    resemble suspect wonder fancy describe expect regret mourn want wish like love hate dislike admire
    pity blame fear"""
)

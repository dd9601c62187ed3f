"""English word lists."""

from ...records.mention import Gender
from ..base import words

PRONOUNS = {
    **dict.fromkeys(words("i me my myself mine"), (1, Gender.UNKNOWN)),
    **dict.fromkeys(words("you your yourself yours thou thee thy"), (2, Gender.UNKNOWN)),
    **dict.fromkeys(words("he him his himself"), (3, Gender.MALE)),
    **dict.fromkeys(words("she her hers herself"), (3, Gender.FEMALE)),
}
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

# Capitalised or not, these never belong to a name.
NOT_NAMES = words(
    """i a an the and but or nor for so yet if as at in on of to by with from into upon about after
    before when while where why how what who whom whose which that this these those there here then now
    he she it we you they him her us them me my your his its our their yes no not oh ah ha eh o aye ay
    nay alas hush hullo hallo hello hi hey ho hum hm humph pshaw bah ugh yeah okay ok is are
    was were am be been do does did have has had shall should would could must can ca wo ai let all some
    any every each both such very too well because though although however perhaps indeed only even
    never always tis twas ta ye thou thee thy esq esquire chapter good-bye goodbye thank please nothing
    something anything everything nobody everybody somebody one two three dear dearest poor darling
    yours mine just still also thus whether until since unless than hereupon thereupon whereupon
    thither hither meanwhile today tomorrow yesterday
    aha oho ahem hem um umm uh er erm hmm mm ow oo ooh aw argh huh hah heh wow whoa oops yay yep nope yo
    hiya halloa halloo hallao holloa hollo hulloa hurrah hurray hooray huzza bravo hark hist lo behold lor
    lawk lawks lauk gad egad gosh golly faugh pah phew whew tut tush fie humbug umph drat damn dammit
    amen adieu farewell thankee thank'ee"""
)
# Sworn by and prayed to.
DIVINE = words("god christ jesus almighty providence heaven heavens jove allah saviour redeemer creator")
# Names of things that are not in the story's cast, unless they speak.
NOT_CAST = DIVINE | words(
    """january february march april may june july august september october november december monday
    tuesday wednesday thursday friday saturday sunday lord hell
    nature fate fortune christmas easter michaelmas midsummer lent bible english french german
    italian spanish russian american british irish scotch scottish welsh dutch greek latin roman indian
    chinese european christian catholic protestant whig tory liberal conservative parliament government
    church sir madam miss majesty highness grace's lordship ladyship mister missus master excellency
    honour goodness death love time"""
)
EPITHETS = words(
    "friend old young little big poor dear dearest good great baby fat honest wee long black mad"
)
COMMON_SURNAMES = words(
    """smith jones williams taylor brown davies evans wilson thomas johnson roberts robinson thompson
    wright walker white edwards hughes green hall lewis harris clarke clark jackson wood turner martin
    cooper hill ward morris moore lee king baker harrison morgan allen james scott phillips watson davis
    parker price bennett young griffiths mitchell kelly cook carter richardson bailey collins bell shaw
    murphy miller cox richards marshall anderson simpson ellis adams wilkinson foster chapman mason gray
    grey rogers mills holmes palmer barnes knight lloyd butler barker fisher stevens jenkins russell
    campbell stewart macdonald murray nelson garcia martinez rodriguez patel khan singh wang li chen kim"""
)
PARTICLES = words(
    "de du des la le van von der den di da del della dos das ter zu ap mac st saint al el bin binti bint ibn"
)
SUFFIXES = {"jr": "jr.", "jun": "jr.", "junior": "jr.", "sr": "sr.", "sen": "sr.", "senior": "sr."}
ESTATES = words("park hall house castle court abbey manor lodge grange place cottage farm towers priory")
# Hardly anyone's surname, so that a given name or a rank before one makes no person: "King Street".
SURE_PLACE_WORDS = words(
    """street road square avenue ave boulevard terrace crescent gardens river island islands isle ocean
    mountain mountains valley cathedral college school university academy hospital hotel inn arms tavern
    club station theatre museum library palace market town city village county parsonage rectory vicarage
    wharf harbour creek alley buildings office states"""
)
PLACE_WORDS = (
    ESTATES
    | SURE_PLACE_WORDS
    | words(
        """lane row garden hill hills bridge lake pond bay sea vale wood woods forest field fields common
        green heath moor church chapel tower gate mill yard point end cross hollow path walk chambers north
        south east west"""
    )
)
PLACING = words("in into near within throughout inside outside")
LEADING = words("to from for towards toward through across round")
MOTION_VERBS = words(
    """go come return ride drive walk travel journey move remove arrive hurry proceed sail start set get
    run fly back way road visit trip up down over off"""
)
REACHING_VERBS = words("reach enter quit")
AIMING_VERBS = words(
    """look glance stare gaze smile laugh nod wink frown point shout glare peer grin sneer scowl aim
    throw rush strike wonder believe trust confide confidence faith interest interested see find fly
    shake growl"""
)

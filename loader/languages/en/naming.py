"""The words that English names are made of."""

from ..base import words
from ..naming import NamingWords, PlaceWords
from .given_names import GIVEN
from .titles import TITLES

_NOT_NAMES = words(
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
_DIVINE = words("god christ jesus almighty providence heaven heavens jove allah saviour redeemer creator")
_NOT_CAST = _DIVINE | words(
    """january february march april may june july august september october november december monday
    tuesday wednesday thursday friday saturday sunday lord hell
    nature fate fortune christmas easter michaelmas midsummer lent bible english french german
    italian spanish russian american british irish scotch scottish welsh dutch greek latin roman indian
    chinese european christian catholic protestant whig tory liberal conservative parliament government
    church sir madam miss majesty highness grace's lordship ladyship mister missus master excellency
    honour goodness death love time"""
)
_EPITHETS = words(
    "friend old young little big poor dear dearest good great baby fat honest wee long black mad"
)
_COMMON_SURNAMES = words(
    """smith jones williams taylor brown davies evans wilson thomas johnson roberts robinson thompson
    wright walker white edwards hughes green hall lewis harris clarke clark jackson wood turner martin
    cooper hill ward morris moore lee king baker harrison morgan allen james scott phillips watson davis
    parker price bennett young griffiths mitchell kelly cook carter richardson bailey collins bell shaw
    murphy miller cox richards marshall anderson simpson ellis adams wilkinson foster chapman mason gray
    grey rogers mills holmes palmer barnes knight lloyd butler barker fisher stevens jenkins russell
    campbell stewart macdonald murray nelson garcia martinez rodriguez patel khan singh wang li chen kim"""
)
_PARTICLES = words(
    "de du des la le van von der den di da del della dos das ter zu ap mac st saint al el bin binti bint ibn"
)
_SUFFIXES = {"jr": "jr.", "jun": "jr.", "junior": "jr.", "sr": "sr.", "sen": "sr.", "senior": "sr."}
_ESTATES = words("park hall house castle court abbey manor lodge grange place cottage farm towers priory")
_SURE_PLACE_WORDS = words(
    """street road square avenue ave boulevard terrace crescent gardens river island islands isle ocean
    mountain mountains valley cathedral college school university academy hospital hotel inn arms tavern
    club station theatre museum library palace market town city village county parsonage rectory vicarage
    wharf harbour creek alley buildings office states"""
)
_PLACE_WORDS = (
    _ESTATES
    | _SURE_PLACE_WORDS
    | words(
        """lane row garden hill hills bridge lake pond bay sea vale wood woods forest field fields common
        green heath moor church chapel tower gate mill yard point end cross hollow path walk chambers north
        south east west"""
    )
)
_PLACING = words("at in into near within throughout inside outside")
_LEADING = words("to from")
_MOTION_VERBS = words(
    """go come return ride drive walk travel journey move remove arrive hurry proceed sail start set get
    run fly back way road visit trip up down over off"""
)
_REACHING_VERBS = words("reach enter quit")
_AIMING_VERBS = words(
    """look glance stare gaze smile laugh nod wink frown point shout glare peer grin sneer scowl aim
    throw rush strike wonder believe trust confide confidence faith interest interested see find fly
    shake growl"""
)

NAMING = NamingWords(
    titles=TITLES,
    given=GIVEN,
    places=PlaceWords(
        last=_PLACE_WORDS,
        sure=_SURE_PLACE_WORDS,
        estates=_ESTATES,
        placing=_PLACING,
        aiming_verbs=_AIMING_VERBS,
        leading=_LEADING,
        motion_verbs=_MOTION_VERBS,
        reaching_verbs=_REACHING_VERBS,
    ),
    common_surnames=_COMMON_SURNAMES,
    not_names=_NOT_NAMES,
    not_cast=_NOT_CAST,
    divine=_DIVINE,
    epithets=_EPITHETS,
    particles=_PARTICLES,
    kept_particles=words("st saint mac"),
    territorial_links=words("of"),
    suffixes=_SUFFIXES,
    suffix_after_comma=True,
    definite_articles=words("the"),
    indefinite_articles=words("a an"),
    personal_relatives=words("who whom"),
    family_ending="s",
    head_comes_first=False,
)

"""The words that German names are made of."""

from ..base import words
from ..naming import NamingWords, PlaceWords
from .given_names import GIVEN
from .titles import TITLES

_DIVINE = words("gott gottes herrgott jesus christus christi heiland himmel")

NAMING = NamingWords(
    titles=TITLES,
    given=GIVEN,
    places=PlaceWords(
        endings=("straße", "strasse", "gasse", "platz", "allee", "brücke", "markt"),
        placing=words("in"),
        aiming_verbs=words("verlieben verliebt sehen finden täuschen dringen"),
        leading=words("nach aus von"),
        motion_verbs=words(
            """gehen kommen fahren reisen reiten ziehen zurückkehren zurückkommen abreisen aufbrechen
            stammen versetzen reise fahrt weg zug rückkehr"""
        ),
        marking=words("nach aus"),
        reaching_verbs=words("erreichen"),
    ),
    common_surnames=words(
        """müller schmidt schneider fischer weber meyer meier wagner becker schulz schulze hoffmann schäfer
        koch bauer richter klein wolf schröder neumann schwarz zimmermann braun krüger hartmann lange
        lehmann"""
    ),
    not_names=words(
        """ich du er sie es wir ihr mich dich ihn uns euch mir dir ihm ihnen ihre ihrem ihren ihrer ihres
        dein deine deinem deinen deiner deines euer eure eurem euren eurer sein seine seiner mein meine der
        die das den dem des ein eine einer und aber oder denn doch so da nun ja nein nicht wie was wer wo
        wenn als in an auf zu von mit nach bei ach ah oh o ei eh na nu ha he hm pfui weh hurra bravo adieu
        ade pardon gemahl gemahls gemahlin kollege danke bitte amen kapitel"""
    ),
    not_cast=_DIVINE
    | words(
        """januar februar märz april mai juni juli september oktober november dezember montag dienstag
        mittwoch donnerstag freitag samstag sonnabend sonntag weihnachten ostern pfingsten silvester neujahr
        bibel teufel satan majestät hoheit durchlaucht exzellenz gnaden"""
    ),
    divine=_DIVINE,
    particles=words("von vom van der de zu ten"),
    common_particles=words("von vom der zu"),
    suffixes={"jr": "jr.", "jun": "jr.", "junior": "jr.", "sen": "sr.", "senior": "sr."},
    definite_articles=words("der"),
    indefinite_articles=words("ein eine einen einem einer"),
    people_take_articles=True,
    family_articles=("die", "den", "bei"),
    family_ending="s",
    case_endings=("s", "'s", "ns", "ens", "n", "en"),
    nouns_have_capitals=True,
)

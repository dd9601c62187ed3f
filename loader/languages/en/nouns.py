"""English common nouns for people and animals."""

from ...records.mention import Gender
from ..base import by_gender, words
from ..nouns import NounWords

_GENERIC_MALE = """man boy gentleman fellow lad youth chap father son brother husband uncle nephew grandfather
    grandson papa dad daddy sir master lord widower bachelor guy stepfather stepson godfather godson grandpa
    grandpapa kinsman schoolboy bloke lordship suitor"""
_GENERIC_FEMALE = """woman girl lady lass mother daughter sister wife aunt niece grandmother
    granddaughter mamma mama mom mum madam ma'am miss mistress dame damsel maiden female bride stepmother
    stepdaughter godmother goddaughter grandma grandmamma granny auntie kinswoman schoolgirl wench hussy
    ladyship gentlewoman madame"""
_GENERIC = """person child baby friend cousin companion neighbour neighbor visitor guest lover parent creature
    enemy acquaintance kid infant speaker listener reader owner partner relative victim rival personage
    individual youngster urchin babe brat teenager comrade colleague playmate schoolfellow classmate
    sweetheart darling spouse grandchild newcomer intruder interlocutor opponent antagonist adversary foe
    benefactor protector admirer observer spectator bystander onlooker sufferer invalid wretch fool idiot
    rascal rogue scoundrel villain ruffian coward liar lunatic culprit offender fugitive captive heir
    employer customer inhabitant foreigner successor predecessor follower accomplice"""
_ANIMALS = "dragon dog cat horse bear wolf fox lion tiger rabbit mouse rat bird owl pig donkey monkey frog"
ANIMALS = words(_ANIMALS)
IN_LAWS = words("father-in-law mother-in-law son-in-law daughter-in-law brother-in-law sister-in-law")
GENERIC_NOUNS = words(f"{_GENERIC_MALE} {_GENERIC_FEMALE} {_GENERIC} servant") | IN_LAWS
_GENDERS = by_gender(
    male=f"""{_GENERIC_MALE} king prince emperor duke marquis earl count viscount baron baronet knight
    squire captain colonel major general admiral lieutenant sergeant corporal soldier sailor bishop
    archbishop archdeacon dean canon parson vicar rector curate clergyman priest monk friar abbot
    chaplain cardinal landlord butler footman coachman groom valet waiter porter policeman constable
    watchman postman workman boatman fisherman horseman huntsman foreman chairman cabman clerk barber
    butcher baker blacksmith carpenter miller tailor shepherd farmer gardener steward bailiff magistrate
    attorney barrister solicitor banker bridegroom schoolmaster headmaster host hero wizard mayor
    sheriff skipper ostler innkeeper sultan tsar czar pope chancellor
    deacon preacher pastor rabbi sexton beadle ensign cadet trooper sentry sentinel warrior mariner boatswain
    lackey gamekeeper mason cobbler shoemaker grocer draper tinker pedlar peddler hermit patriarch""",
    female=f"""{_GENERIC_FEMALE} queen princess empress duchess marchioness countess viscountess
    baroness widow maid housemaid housekeeper landlady governess nurse nun abbess matron hostess heroine
    actress witch waitress schoolmistress spinster seamstress laundress heiress chambermaid
    parlourmaid barmaid milkmaid nursemaid nanny midwife housewife dowager goddess sorceress hag crone
    milliner dressmaker benefactress headmistress""",
    either=f"""{_GENERIC} servant stranger doctor surgeon physician apothecary lawyer judge officer
    inspector detective professor teacher tutor student pupil scholar secretary minister president
    governor ambassador agent manager merchant shopkeeper driver pilot guard guide messenger traveller
    traveler passenger prisoner thief robber murderer beggar tramp peasant labourer cook artist painter
    poet author writer editor journalist musician singer actor scientist engineer client patient witness
    chief leader commander guardian keeper lodger tenant orphan giant dwarf ghost monster devil angel
    fairy {_ANIMALS}
    philosopher historian lecturer instructor novice apprentice assistant attendant official politician
    senator monarch sovereign ruler tyrant proprietor trader dealer weaver hunter rider chauffeur conductor
    mechanic worker laborer slave convict criminal burglar pirate spy assassin jailer gaoler warder
    executioner coroner notary counsellor chemist dentist reporter correspondent novelist critic publisher
    librarian dancer magician prophet pilgrim missionary veteran recruit villager citizen vagabond
    adventurer millionaire boss""",
)

NOUNS = NounWords(
    _GENDERS,
    endings={"woman": Gender.FEMALE, "man": Gender.MALE},
    exceptions=words("human talisman ottoman roman german"),
    tail=("-", "in", "-", "law"),
)

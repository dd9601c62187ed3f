"""Common English given names, and their pet forms."""

import re
from functools import cache

from nicknames import NickNamer

from ..base import by_gender
from ..naming import GivenNames
from . import russian_names

GIVEN_NAMES = by_gender(
    male="""aaron abel abraham adam adolphus adrian alan albert alec alex alexander alfred algernon
    ambrose amos andrew andy angus anthony antony archibald archie arnold arthur augustus barnaby barney
    barry bartholomew basil ben benedict benjamin bernard bert bertie bill billy bob bobby brian bruce
    caleb carl cecil charles charley charlie christopher clarence claude clement clifford colin conrad
    cornelius cuthbert cyril dan daniel danny dave david davy dennis derek dick dicky donald douglas
    duncan ebenezer eddie edgar edmund edward edwin eli elias elijah enoch ephraim eric ernest eugene
    eustace ezekiel ezra felix ferdinand francis frank fred freddy frederic frederick gabriel gary
    geoffrey george gerald gerard gilbert godfrey gordon graham gregory guy hal harold harry hector
    henry herbert herman hiram horace horatio howard hubert hugh hugo humphrey ian isaac ivan jack jacob
    jake james jamie jason jasper jeff jeffrey jem jeremiah jeremy jerome jerry jesse jim jimmy joe joel
    john johnny jonas jonathan joseph joshua josiah julian julius keith kenneth kevin lancelot larry
    laurence lawrence leo leonard leopold lewis lionel louis lucius luke malcolm marcus mark martin matt
    matthew maurice max michael mike miles montague morris moses nat nathan nathaniel ned neil neville
    nicholas nick nigel noah norman obadiah oliver oscar oswald owen patrick paul percival percy pete
    peter phil philip pierre ralph randolph raymond reginald reuben richard rob robert roderick rodney
    roger roland ron ronald rowland roy rufus rupert sam sammy samuel saul sebastian septimus seth
    sidney silas simon solomon stanley stephen steve steven ted teddy theodore theophilus thomas tim
    timothy tobias toby tom tommy tony valentine victor vincent wallace walter wilfred will william
    willie willy zachary""",
    female="""abby abigail ada adela adelaide adeline agatha agnes alexandra alice alicia amanda amelia
    amy angela angelina ann anna annabel anne annie antonia arabella audrey augusta barbara beatrice
    becky belinda bella bertha bess bessie bessy beth betsey betsy betty blanche bridget camilla carol
    caroline carrie cassandra catharine catherine cathy cecilia cecily celia charlotte chloe christina
    christine claire clara clare clarissa constance cora cordelia cynthia daisy daphne deborah diana
    dinah dolly dora doris dorothea dorothy edith edna effie elaine eleanor elinor eliza elizabeth ella
    ellen elsie emily emma esther ethel eva eve fannie fanny flora florence frances georgiana georgina
    gertrude gladys grace gwendolen hannah harriet hattie hazel helen helena henrietta hester hetty
    hilda honoria ida irene isabel isabella isabelle jane janet jemima jennie jennifer jenny jessica
    jessie joan joanna josephine josie judith judy julia juliana juliet kate katharine katherine
    kathleen katie kitty laura lavinia leah lena leonora letitia lilian lily linda lisa lizzie lizzy
    lois louisa louise lucia lucinda lucy lydia mabel madeline madge maggie marcia margaret margery
    maria marian marianne marie marion martha mary matilda maud maude meg mildred millicent milly minnie
    miranda miriam molly nan nancy nell nellie nelly nina nora olive olivia patience patricia patty
    pauline peg peggy penelope phoebe phyllis polly priscilla prudence rachel rebecca rhoda rosa
    rosalind rosamond rose ruby ruth sally sara sarah selina sibyl sophia sophie sophy stella sue susan
    susanna susannah susie sybil sylvia tabitha teresa theresa ursula vera victoria violet virginia
    winifred""",
)
GIVEN = GivenNames(GIVEN_NAMES, feminine_endings=("a", "ette", "elle", "ine"))
_PET_ENDING = re.compile(r"(.)\1?(?:y|ie|ey|sy|kins|e|a)$")


@cache
def nicknamer() -> NickNamer:
    return NickNamer()


def _spellings(name: str) -> set[str]:
    return {name, re.sub("y$", "ie", name), re.sub("ie$", "y", name)}


def families(given: str) -> set[str]:
    fuller = (full for spelling in _spellings(given) for full in nicknamer().canonicals_of(spelling))
    return {given[:2], given, *fuller, *russian_names.full_names(given)}


@cache
def is_pet_name(short: str, given: str) -> bool:
    """ "Peggy" for Margaret by the list; "Hughie" for Hugh and "Cordy" for Cordelia by rule."""
    if {GIVEN_NAMES.get(short), GIVEN_NAMES.get(given)} == set(GIVEN_NAMES.values()):
        return False
    if _spellings(short) & nicknamer().nicknames_of(given) or russian_names.is_pet_name(short, given):
        return True
    # Spelt as it sounds: "Soo" for Susan.
    if short.endswith("oo") and given.startswith((short[:-1] + "u", short[:-2] + "u")):
        return True
    if short in GIVEN_NAMES and given in GIVEN_NAMES and not short.endswith(("y", "ie")):
        return len(short) <= 4 and given.startswith(short)
    if short in GIVEN_NAMES and given not in GIVEN_NAMES and not given.endswith(("ian", "ina", "ia")):
        return False
    stem = _PET_ENDING.sub(r"\1", short)
    is_diminutive = short.endswith(("y", "ie", "kins")) or len(short) < len(given)
    return len(stem) >= 3 and is_diminutive and given.startswith(stem)

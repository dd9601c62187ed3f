"""German words of the stage."""

from ..base import words
from ..drama import DramaWords, pairs, phrases

DRAMA = DramaWords(
    acts=words("akt act aufzug"),
    scenes=words("szene scene auftritt bild"),
    prologues=words("prolog epilog vorspiel nachspiel zwischenspiel"),
    persons=phrases("personen, personenverzeichnis, handelnde personen, personen des stücks"),
    endings=phrases("ende"),
    directions=phrases(
        """vorige, die vorigen, der vorige, die vorige, vorhang, der vorhang, pause, die szene, die scene,
        der schauplatz, schauplatz, ort der handlung, ort, zeit, die handlung, beide ab, alle ab, geht ab,
        gehen ab, verwandlung"""
    ),
    the_same=phrases("vorige, vorigen, voriger"),
    entering=words("tritt treten kommt kommen hereintritt eintretend"),
    leaving=words("ab"),
    asides=words("beiseite beiseit allein"),
    towards=words("zu zum zur gegen"),
    everyone=words("alle beide"),
    not_labels=words("ja nein ach gut doch was wie nichts anmerkung kapitel"),
    parties=words("ich mich mir mein meine meinen wir uns unser dich dir dein deine deinen euch euer eure"),
    articles=words("der die das ein eine"),
    conjunctions=words("und"),
    links=words("von vom des zu"),
    particles=words("v. von"),
    voices=words("stimme"),
    short_titles=pairs("hr:herr fr:frau frl:fräulein dr:doktor v:von"),
    distinguishing=words(
        """erster erste zweiter zweite dritter dritte vierter anderer andrer junge junger alte alter frau
        fräulein madame gräfin königin prinzessin geist sohn tochter mutter vater diener"""
    ),
    his=words("sein seine dessen"),
    her=words("ihr ihre deren"),
    their=words("ihr ihre deren"),
    former=words("verstorbenen"),
    plural_kin=pairs(
        """söhne:sohn töchter:tochter kinder:kind eltern:vater brüder:bruder schwestern:schwester
        neffen:neffe nichten:nichte"""
    ),
)

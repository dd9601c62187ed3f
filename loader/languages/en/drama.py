"""English words of the stage."""

from ..base import words
from ..drama import DramaWords, counted, pairs, phrases

DRAMA = DramaWords(
    acts=words("act actus"),
    scenes=words("scene scena scoena scaena"),
    prologues=words("prologue epilogue induction interlude prelude"),
    # Early editions count in Latin.
    ordinals=counted("prim secund terti quart quint sext septim octav", "us", "a"),
    closings=words("end"),
    persons=phrases(
        """dramatis personae, dramatis personæ, persons, characters, cast, cast of characters,
        list of characters, persons represented, persons of the play, persons in the play,
        persons of the drama, characters in the play, characters of the play, people of the play,
        people in the play, names of the actors, actors names, characters in order of appearance"""
    ),
    endings=phrases("the end, finis, end of the play"),
    directions=phrases(
        """enter, re-enter, reenter, exit, exeunt, manet, manent, flourish, alarum, alarums, sennet, curtain,
        the curtain, act drop, tableau, pause, a pause, scene, the scene, time, place, setting, the action,
        the same, at rise, blackout"""
    ),
    the_same=phrases("the same, to them, to him, to her"),
    entering=words("enter enters re-enter re-enters reenter entering"),
    leaving=words("exit exits exeunt withdraw withdraws"),
    asides=words("aside apart alone solus sola himself herself"),
    towards=words("to"),
    everyone=words("all both omnes together everybody everyone others song"),
    not_labels=words(
        """yes no oh ah o ay aye nay well why what how come go sir madam good so now then here there nothing
        never indeed certainly note notes chapter from to subject date cc re p ps nb title author end"""
    ),
    parties=words("i me my mine we us our you your yours thou thee thy thine ye"),
    articles=words("the a an"),
    conjunctions=words("and &"),
    links=words("of to from in on de van von la le"),
    voices=words("voice"),
    short_titles=pairs(
        """mr:mr mrs:mistress ms:ms dr:doctor st:saint rev:reverend capt:captain col:colonel gen:general
        lieut:lieutenant lt:lieutenant sgt:sergeant prof:professor hon:honourable maj:major"""
    ),
    distinguishing=words(
        """first second third fourth fifth sixth other another young younger old elder little junior jr senior
        mrs miss lady mistress madame dame widow queen duchess countess princess player ghost wife son
        daughter mother father servant maid"""
    ),
    his=words("his"),
    her=words("her"),
    their=words("their"),
    former=words("late former"),
    plural_kin=pairs(
        """sons:son daughters:daughter children:child parents:parent brothers:brother sisters:sister
        nephews:nephew nieces:niece cousins:cousin servants:servant"""
    ),
)

"""German words that show what describes a character."""

from ..base import words
from ..describing import DescribingWords

DESCRIBING = DescribingWords(
    linking_verbs=words("sein werden bleiben scheinen wirken aussehen erscheinen"),
    hedges=words("kaum ob wenn wie weniger weder nie vielleicht"),
    fancying_verbs=words("wünschen einbilden glauben träumen hoffen fürchten zweifeln leugnen"),
    empty_adjectives=words(
        """ander anderer eigen ganz solch selb erst erster zweit zweiter letzt letzter nächst gewiß gewiss
        sicher bereit fähig imstande lieb gnädig gnädigst recht tot allein so da fort weg los
        einverstanden verstorben"""
    ),
    empty_roles=words("mann frau herr dame fräulein mensch person liebling leser"),
    empty_possessions=words("seite teil weise art name zeit weg platz stelle majestät gnaden"),
)

"""A text gets a ready language's model only if it is in that language."""

import pytest
from castgraph.loader.languages.detection import detect_language

TEXTS = [
    ("en", "Ruth shut the gate and said that she had not seen him at the café."),
    ("fr", "Odile ferma la porte et dit qu'elle ne l'avait pas vu dans le jardin."),
    ("fr", "— Où est Gaston ? demanda Odile."),
    ("de", "Anna schloss das Tor und sagte, sie habe ihn nicht im Garten gesehen."),
    ("de", "»Wo ist Karl?« sagte Anna."),
    ("ru", "Вера закрыла калитку и сказала, что она его не видела."),
    ("LATIN", "Lucia chiuse la porta e disse che non lo aveva visto nel giardino della zia."),
    ("LATIN", "Lucía cerró la puerta y dijo que no lo había visto en el jardín con los otros."),
    ("LATIN", "Luísa fechou a porta e disse que não o tinha visto com os outros, mas ele estava lá."),
    ("LATIN", "La Núria va tancar les portes i va dir que no havia vist pas els nens amb qui jugava."),
    ("LATIN", "Die avond sloot Anna het hek en zei dat ze de man die er stond niet had gezien."),
    ("LATIN", "Karen lukkede døren og sagde, at hun ikke havde set dem, der var i haven med mit barn."),
    ("LATIN", "Livia portam clausit et eum qui in horto erat non vidit, sed ad villam cum matre iit."),
    ("LATIN", "Zofia zamknęła furtkę i powiedziała, że to nie jest jego ogród, ale już się nie bała."),
    ("CYRILLIC", "Віра зачинила хвіртку і сказала, що вона його не бачила, бо він уже пішов."),
    ("CYRILLIC", "Вера затвори вратата и каза, че не го е виждала, когато той беше в градината."),
]


@pytest.mark.parametrize("times", [1, 20])
@pytest.mark.parametrize(("language", "text"), TEXTS)
def test_short_and_long_texts(language, text, times):
    assert detect_language(f"{text} " * times) == language


@pytest.mark.parametrize("text", ["Ruth sang.", "Ada met Mr. Du Pont.", "Hugh saw men die."])
def test_a_few_words_that_show_nothing_are_english(text):
    assert detect_language(text) == "en"

"""French common nouns for people and animals."""

from ..base import by_gender, words
from ..nouns import NounWords

_GENERIC_MALE = """homme garçon monsieur père fils frère mari époux oncle neveu grand-père petit-fils papa
    cousin beau-père beau-frère gendre parrain filleul ami compagnon voisin amant amoureux maître gars
    bonhomme gamin vieillard vieux veuf fiancé visiteur invité hôte ennemi rival inconnu étranger individu
    personnage gaillard drôle coquin misérable malheureux chéri interlocuteur lecteur héritier client"""
_GENERIC_FEMALE = """femme fille dame madame mademoiselle demoiselle mère sœur soeur épouse tante nièce
    grand-mère petite-fille maman cousine belle-mère belle-sœur belle-soeur belle-fille bru marraine
    filleule amie compagne voisine amante maîtresse fillette gamine vieille fiancée mariée visiteuse hôtesse
    rivale inconnue étrangère malheureuse chérie héritière cliente petite"""
_GENERIC = "enfant camarade bébé collègue imbécile malade élève domestique"
ANIMALS = words("chien chienne chat chatte cheval jument âne loup renard ours lion singe oiseau rat souris")
GENERIC_NOUNS = words(f"{_GENERIC_MALE} {_GENERIC_FEMALE} {_GENERIC}")

NOUNS = NounWords(
    by_gender(
        male=f"""{_GENERIC_MALE} roi empereur prince duc marquis comte vicomte baron chevalier seigneur
        gentilhomme monseigneur capitaine colonel commandant général lieutenant sous-lieutenant sergent
        caporal major maréchal amiral adjudant brigadier officier soldat matelot marin gendarme agent
        commissaire inspecteur juge avocat avoué notaire huissier clerc procureur magistrat greffier préfet
        sous-préfet maire adjoint conseiller député ministre président ambassadeur directeur patron chef
        employé commis percepteur banquier négociant marchand boutiquier épicier boulanger boucher
        cordonnier tailleur coiffeur barbier perruquier horloger menuisier charpentier maçon forgeron
        meunier imprimeur ouvrier apprenti paysan fermier laboureur berger jardinier chasseur pêcheur cocher
        postillon conducteur chauffeur facteur portier valet laquais serviteur intendant cuisinier hôtelier
        cabaretier médecin docteur chirurgien pharmacien apothicaire prêtre curé abbé vicaire chanoine
        évêque archevêque cardinal pape moine pasteur confesseur sacristain bedeau ecclésiastique professeur
        instituteur précepteur étudiant écolier savant ingénieur poète écrivain auteur peintre sculpteur
        musicien chanteur acteur comédien voyageur passant cavalier mendiant voleur bandit brigand assassin
        prisonnier forçat bourgeois citoyen tuteur protecteur héros géant nain sorcier""",
        female=f"""{_GENERIC_FEMALE} reine impératrice princesse duchesse marquise comtesse vicomtesse
        baronne maréchale présidente veuve servante bonne cuisinière nourrice gouvernante soubrette portière
        patronne directrice marchande ouvrière couturière blanchisseuse paysanne fermière bergère meunière
        religieuse nonne abbesse institutrice actrice comédienne chanteuse cantatrice danseuse courtisane
        bourgeoise citoyenne mendiante orpheline héroïne sorcière fée""",
        either=f"""{_GENERIC} artiste aubergiste concierge propriétaire locataire secrétaire journaliste
        libraire philosophe garde guide aveugle complice adversaire {" ".join(sorted(ANIMALS))}""",
    )
)

"""French verbs of speech and of absence."""

from ..base import words

SPEECH_VERBS = words(
    """dire demander répondre reprendre écrier crier exclamer continuer ajouter répliquer repartir murmurer
    répéter interrompre poursuivre observer déclarer objecter soupirer balbutier bégayer chuchoter souffler
    grommeler gronder grogner hurler gémir rugir riposter affirmer assurer expliquer insister protester
    conclure interroger questionner ordonner supplier avouer annoncer proposer remarquer marmotter marmonner
    bredouiller articuler prononcer ricaner sangloter approuver intervenir hasarder commencer achever
    appeler parler raconter vociférer glapir maugréer bougonner rétorquer suggérer récrier"""
)
ABSENT_VERBS = words(
    """penser songer rêver rappeler souvenir oublier imaginer figurer croire savoir connaître ressembler
    soupçonner attendre regretter vouloir désirer aimer adorer détester haïr admirer plaindre craindre"""
)

"""Common German given names, and their pet forms."""

from ..base import by_gender, pet_forms
from ..naming import GivenNames

GIVEN = GivenNames(
    by_gender(
        male="""adalbert adam adolf albert albrecht alexander alfred alois andreas anton armin arnold arthur
        artur august balthasar benedikt bernd bernhard berthold bruno carl christian christoph clemens conrad
        daniel david dieter dietrich eberhard eduard egon elias emil erich ernst erwin eugen felix ferdinand
        florian franz friedrich fritz gabriel georg gerhard gottfried gotthold gottlieb gregor günther gustav
        hannes hans heinrich heinz helmut herbert hermann hubert hugo ignaz jakob jan joachim jochen johann
        johannes jonas jörg josef joseph julius jürgen karl kaspar klaus konrad konstantin kurt leo leonhard
        leopold lorenz lothar ludwig lukas manfred markus martin matthias max maximilian melchior michael
        moritz nikolaus oskar otto paul peter philipp reinhard reinhold richard robert rolf rudolf sebastian
        sepp siegfried simon stefan stephan theodor thomas tobias ulrich uwe valentin viktor waldemar walter
        walther werner wilhelm willi wolfgang xaver""",
        female="""adele adelheid agathe agnes alma amalie angelika anna anne annette antonie auguste barbara
        beate berta bertha bettina brigitte cäcilie caroline charlotte christa christiane christine clara dora
        doris dorothea edith eleonore elfriede elisabeth elise ella elsa elsbeth else emilie emma erika erna
        eva franziska frieda friederike gabriele gerda gertrud gisela grete gudrun hanna hannah hedwig helene
        helga henriette hermine hilde hildegard ida ilse inge ingeborg irene irma isabella johanna josephine
        judith julia julie juliane karoline katharina käthe klara klothilde laura lena lene leonore lina lisa
        lisbeth lotte louise luise lydia magdalena margarete margarethe maria marianne marie martha mathilde
        melanie minna monika natalie olga ottilie paula pauline regine renate rosa rosalie ruth sabine sophie
        susanne therese ulrike ursula veronika viktoria wilhelmine""",
    ),
    pet_forms(
        """johannes: hans hannes hänschen; johann: hans hannes hänschen; friedrich: fritz fritzchen;
        heinrich: heinz heiner hein; josef: sepp; joseph: sepp; wilhelm: willi willy; nikolaus: klaus;
        maximilian: max; joachim: jochen achim; georg: jörg schorsch; konrad: kurt kunz;
        margarete: grete gretchen gretel; margarethe: grete gretchen gretel; charlotte: lotte lottchen;
        elisabeth: lisbeth liese lieschen liesel else elsbeth betty; katharina: käthe käthchen kathi trine;
        magdalena: lena lene lenchen; helene: lene lenchen; wilhelmine: minna mine minchen;
        johanna: hanna hanne hannchen; dorothea: dora dörte dortchen; gertrud: trude trudchen;
        antonie: toni tony; anton: toni; therese: resi; karoline: lina; christine: stine tine"""
    ),
    pet_endings=("chen", "lein", "el", "le", "i"),
    feminine_endings=("a", "ine", "ette", "ie"),
)

"""Common French given names, and their pet forms."""

from ..base import by_gender, pet_forms
from ..naming import GivenNames

GIVEN = GivenNames(
    by_gender(
        male="""abel achille adolphe adrien aimé alain albert alexandre alexis alfred alphonse amédée anatole
        andré anselme antoine antonin aristide armand arnaud arsène arthur auguste augustin baptiste
        barthélemy basile benjamin benoît bernard bertrand blaise bruno casimir célestin césar charles
        christian christophe claude clément clovis constant cyprien cyrille daniel david denis désiré didier
        edgar edmond édouard edouard élie émile emile emmanuel ernest étienne etienne eugène eustache fabien
        fabrice félicien félix ferdinand fernand firmin florent francis françois frédéric gabriel gaspard
        gaston geoffroy georges gérard germain gervais gilbert gilles grégoire guillaume gustave guy hector
        henri henry hervé hilaire hippolyte honoré horace hubert hugues ignace isidore jacques jean jérôme
        joachim joseph jules julien justin laurent lazare léandre léon léonard léopold louis luc lucien
        ludovic marc marcel marius martial martin mathias mathieu mathurin matthieu maurice max maxime
        maximilien michel nicolas noël octave olivier oscar pascal patrice paul philippe pierre prosper
        quentin raoul raphaël raymond régis rémi rémy renaud rené richard robert rodolphe roger roland romain
        samuel sébastien serge simon stanislas stéphane sylvain théodore théophile thibault thierry thomas
        tristan urbain valentin valère victor vincent xavier yves""",
        female="""adélaïde adèle adeline adrienne agathe agnès aimée albertine alexandrine alice aline amélie
        anaïs andrée angèle angélique anna anne annette antoinette armande augustine aurélie aurore béatrice
        bernadette berthe blanche brigitte caroline catherine cécile céleste célestine céline charlotte
        christine claire clara clarisse claudine clémence clémentine clotilde colette constance corinne
        delphine denise désirée diane dorothée édith éléonore élisa élisabeth elisabeth élise élodie émilie
        emma ernestine estelle esther eugénie eulalie ève fanny félicie félicité fernande flore florence
        françoise gabrielle geneviève georgette germaine gertrude gilberte hélène héloïse henriette hermine
        honorine hortense inès irène irma isabelle jacqueline jeanne jenny joséphine judith julie juliette
        justine laure laurence léa léonie léontine lise louise lucie lucienne lucile lydie madeleine marcelle
        marguerite maria marianne marie marthe mathilde mélanie monique nathalie nicole noémie octavie odette
        odile olympe pauline philomène rachel renée rosalie rose sabine sarah séraphine sidonie simone solange
        sophie stéphanie suzanne sylvie thérèse ursule valentine valérie véronique victoire victorine virginie
        yvette yvonne zoé""",
    ),
    pet_forms(
        """anne: annette nanette nanon ninon; marie: manon marion mariette; marguerite: margot margoton;
        madeleine: madelon; élisabeth: lise lisette lisbeth babet babette; françoise: fanchon fanchette;
        suzanne: suzon suzette; antoinette: toinette toinon; joséphine: fifine; nicolas: colas colin;
        antoine: toine; catherine: catin cathy; jeanne: jeanneton; louise: louison loulou"""
    ),
    pet_endings=("ette", "ot", "et", "on", "ou"),
    feminine_endings=("ette", "ine", "elle", "ie", "a", "ée", "ise", "onde", "ène"),
)

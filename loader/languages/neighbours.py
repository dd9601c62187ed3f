"""The commonest words of languages that have no folder, and might be taken for one that has."""

from .base import words

NEIGHBOURS = {
    "ca": words("els amb però és més què això seva seu molt va dir del al aquest aquella havia cap quan"),
    "da": words("og ikke jeg det han hun var på til af av att och inte är som sagde sa hon ett havde hade"),
    "es": words("el los las una por con para pero dijo como más muy del al ella había estaba yo lo su sus"),
    "it": words("che di della non per una con gli sono disse più era anche nel alla io è aveva del perché"),
    "la": words("cum ad ut sed non quod quae esse erat autem enim atque sunt eius ab inquit etiam nec"),
    "nl": words("het een van ik niet zijn dat op hij zij ze maar zei naar voor met haar ook aan wat uit"),
    "pl": words("się nie na że jest ale jak był była tak już czy mnie jego tylko przez"),
    "pt": words("não uma com para os ele ela em um disse mas muito ao seu sua estava eu você foi é"),
    "ro": words("și şi în că nu cu pe din să mai era fost lui spuse care pentru dar"),
    "bg": words("се че това като ще той тя беше съм си аз със във към каза има са"),
    "sr": words("је се су није што како али био била сам рече као од"),
    "uk": words("і що він вона це як був була було його її ви ти ми тільки вже ще якщо коли й з ад ён яна"),
}

"""Each language gets its own sentences, stems and stop words."""

import pytest
from made_files import STORY, sentences

import summ_core
from summ_core.cli import main
from summ_core.text.corpus import build_corpus
from summ_core.text.scripts import count_words
from summ_core.text.terms import words_of

# Two sentences, the first with an abbreviation, and a query with another form of one word.
CASES = {
    "de": (
        "Die Brücke wurde im 19. Jahrhundert gebaut, z. B. von Dr. Lind.",
        "Nun sind die Häuser an dem Fluss nicht mehr sicher.",
        "Was ist mit dem Haus?",
    ),
    "fr": (
        "Le pont a été fermé par M. Dupont et Mme. Roy dans la nuit.",
        "L'inondation est la pire que la ville ait connue.",
        "Où sont les inondations ?",
    ),
    "es": (
        "El puente fue cerrado por la Dra. Ruiz y el Sr. Gómez.",
        "Las inundaciones son las peores que se han visto en el pueblo.",
        "¿Dónde está la inundación?",
    ),
    "pt": (
        "A ponte foi fechada pelo Sr. Silva e pela Dra. Reis.",
        "Os moradores não têm água em casa desde o domingo.",
        "Onde está o morador?",
    ),
    "it": (
        "Il ponte è stato chiuso dal dott. Rossi e dal sig. Bianchi.",
        "Gli abitanti dell'isola non hanno più acqua nelle case.",
        "Dove sono le isole?",
    ),
    "nl": (
        "De brug is gesloten door o.a. Jansen en dhr. Smit.",
        "Het water staat nog in de straten van het dorp.",
        "Waar is de straat?",
    ),
    "ru": (
        "Мост закрыл проф. Иванов, т. е. Пётр Ильич, ещё в среду.",
        "Жители остались без воды и не могут уехать из города.",
        "Что было с водой?",
    ),
}


@pytest.mark.parametrize("code", CASES)
def test_a_language_is_detected_split_and_stemmed_with_its_query(code):
    *text, query = CASES[code]
    documents = summ_core.from_texts(" ".join(text))
    corpus = build_corpus(documents)
    assert (corpus.languages, sentences(documents)) == ((code,), text)
    (stem,) = corpus.stems_in(query).values()
    assert corpus.counts[:, [corpus.vocabulary[stem]]].toarray().tolist() == [[0], [1]]


def test_each_document_of_a_mixed_set_keeps_its_language():
    texts = [" ".join(CASES["de"][:2]), " ".join(CASES["de"][1::-1]), STORY[0], "Hochwasser"]
    corpus = build_corpus(summ_core.from_texts(texts))
    assert corpus.languages == ("de", "de", "en", "de")
    assert corpus.stems_in("Why are the ferries stopping?") == {
        "ferries": "ferri",
        "stopping": "stop",
    }


def test_the_language_is_shown_and_can_be_overridden(tmp_path, capsys):
    path = tmp_path / "a.txt"
    path.write_text(" ".join(CASES["de"][:2]), "utf-8")
    assert main(["summarize", str(path)]) == 0
    assert "Language detected: German" in capsys.readouterr().err
    assert "wurd" in build_corpus(summ_core.read(path, language="English")).vocabulary
    assert "wurd" not in build_corpus(summ_core.read(path)).vocabulary
    assert main(["summarize", str(path), "--language", "elvish"]) == 2


@pytest.mark.parametrize(
    ("code", "text", "query", "note"),
    [
        (
            "zh",
            "渡轮星期一停止运行，岛上居民无法上班。港口租用了一艘小船，维修需要六个星期。",
            "维修要多久",
            "without spaces",
        ),
        (
            "ja",
            "フェリーは月曜日に運航を停止した。港は小さな船を借り、修理には六週間かかる。",
            "修理はいつ",
            "without spaces",
        ),
        (
            "other",
            "नाव सोमवार को बंद हो गई और लोग घर पर रहे। मरम्मत में छह सप्ताह लगेंगे और खर्च बढ़ेगा।",
            "मरम्मत",
            "rules of English",
        ),
    ],
    ids=["Chinese", "Japanese", "Hindi"],
)
def test_other_scripts_get_terms_a_length_and_a_note(code, text, query, note):
    documents = summ_core.from_texts(text)
    corpus = build_corpus(documents)
    assert corpus.languages == (code,)
    summary = summ_core.analyse(documents).summarize(query, words=int(corpus.lengths.max()))
    stems = [corpus.vocabulary.get(stem) for stem in corpus.stems_in(query).values()]
    assert corpus.counts[:, stems[:1]].toarray().tolist() == [[0], [1]]
    assert 8 <= summary.words <= 12
    assert any(note in each for each in summary.notes)


def test_vowel_signs_stay_in_their_words():
    assert words_of("नदी बढ़ी।") == ["नदी", "बढ़ी"]


def test_unspaced_text_without_stops_is_cut_into_pieces():
    text = "เรือข้ามฟากหยุดให้บริการในวันจันทร์" * 40
    pieces = sentences(summ_core.from_texts(text))
    assert "".join(pieces) == text
    assert max(map(count_words, pieces)) <= 30


def test_unspaced_text_is_parted_into_whole_words():
    assert words_of("特斯拉在纽约的实验") == ["特斯拉", "在", "纽约", "实验"]
    assert words_of("フェリーは月曜日に運航を停止した") == ["フェリー", "月曜日", "運航", "停止"]
    text = "特斯拉来到纽约。特斯拉研究电力。人们记得特斯拉。渡轮停止运行。港口维修渡轮。"
    labels = summ_core.analyse(summ_core.from_texts(text)).to_frame("topics").label
    assert "特斯拉" in [word for label in labels for word in label.split(", ")]

"""Other languages by meaning. Stand-ins take the place of the large model."""

import re
import shutil
from dataclasses import replace

import huggingface_hub
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

import summ_core
from summ_core.cli import main
from summ_core.meaning import bert, files, model, multilingual
from summ_core.meaning.reranker import OnnxReranker
from summ_core.meaning.runtime import Transformer
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, restore, to_bytes
from summ_core.project.waiting import encoding
from summ_core.summarizing.languages import language_asked
from summ_core.summarizing.workspace import workspace_of

PAIRS = {
    "The ferry stopped because its engine broke down in the storm.": (
        "Die Fähre fiel aus, weil ihr Motor im Sturm versagte."
    ),
    "The harbour has hired a small boat for the passengers.": (
        "Der Hafen hat für die Fahrgäste ein kleines Boot gemietet."
    ),
    "The ship will sail again when the engine is mended.": (
        "Das Schiff fährt wieder, wenn der Motor repariert ist."
    ),
    "The baker kneads the dough with flour and yeast.": (
        "Der Bäcker knetet den Teig mit Mehl und Hefe."
    ),
    "The bread is baked for an hour in the stone oven.": (
        "Das Brot wird eine Stunde im Steinofen gebacken."
    ),
    "A loaf from the bakery now costs three euros.": (
        "Ein Laib aus der Bäckerei kostet jetzt drei Euro."
    ),
    "What is the price of bread?": "Wie teuer ist denn das Brot?",
    "Who won the football match?": "Wer hat das Fußballspiel gewonnen?",
}
TEXT = {"en": [*PAIRS][:6], "de": [*PAIRS.values()][:6]}
ASKED = {"en": "What is the price of bread?", "de": PAIRS["What is the price of bread?"]}
HOW = "summlens model get multilingual"


class Translating:
    """It knows the German sentences above, and encodes their English."""

    def encode(self, texts):
        english = {german: own for own, german in PAIRS.items()} | {"fußballspiel": "football"}
        return model.default_encoder().encode([english.get(text, text) for text in texts])


@pytest.fixture
def arrive(monkeypatch, tmp_path):
    monkeypatch.setenv(multilingual.FOLDER_VARIABLE, str(tmp_path))
    monkeypatch.setattr(multilingual, "checksum_of", lambda *_: "whole")
    monkeypatch.setattr(multilingual, "encoder_from", lambda *_: Translating())
    return (tmp_path / "whole.onnx").touch


def documents(*languages):
    return summ_core.from_texts({code: " ".join(TEXT[code]) for code in languages})


@pytest.mark.parametrize(("text", "asked"), [("de", "de"), ("de", "en"), ("en", "de")])
@pytest.mark.parametrize("method", ["sslda", "hmm"])
def test_it_is_used_once_it_is_there_and_the_reranker_never(
    arrive, monkeypatch, text, asked, method
):
    monkeypatch.setattr(OnnxReranker, "predict", None)
    analysis = summ_core.analyse(documents(text))
    assert any(HOW in note for note in analysis.summarize(ASKED[asked], method, words=12).notes)
    arrive()
    found = analysis.summarize(ASKED[asked], method, words=12)
    assert found == summ_core.analyse(documents(text)).summarize(ASKED[asked], method, words=12)
    assert (found.settings["match"], found.settings["rerank"]) == ("meaning", False)
    assert found.text in TEXT[text][4:] and not found.weak_match
    assert not any(HOW in note for note in found.notes)
    assert any("query's language" in note for note in found.notes) == (text != asked)
    off_topic = "Who won the football match?"
    assert analysis.summarize(PAIRS[off_topic] if asked == "de" else off_topic).weak_match


def test_english_is_left_as_it_was(arrive, monkeypatch):
    before = summ_core.analyse(documents("en")).summarize(ASKED["en"])
    arrive()
    monkeypatch.setattr(Translating, "encode", None)
    assert summ_core.analyse(documents("en")).summarize(ASKED["en"]) == before
    assert before.settings["rerank"]


def test_the_topics_of_a_mixed_set_follow_the_subject(arrive):
    arrive()
    english, german = summ_core.analyse(documents("en", "de")).topics(topics=2)
    assert english == german and english[0] != english[-1]


def test_a_stray_foreign_document_gets_its_own_row_of_the_table(arrive, flood):
    analysis = summ_core.analyse([*flood.documents[:3], *documents("de")])
    assert HOW in "".join(analysis.table(ASKED["en"]).warnings)
    arrive()
    table = analysis.table(ASKED["en"])
    assert table.to_frame().loc["de", ASKED["en"]] in TEXT["de"][4:]
    assert table.to_frame("addressed")[ASKED["en"]].tolist() == [False, False, False, True]


@pytest.mark.parametrize(
    ("question", "language"),
    [
        ("", "en"),
        ("Why did people die?", "en"),
        ("levee failure", "en"),
        ("zebra migration", "en"),
        ("MIT results", "en"),
        ("El Niño damage", "en"),
        ("Warum ist der Deich gebrochen?", "de"),
        ("¿Por qué se rompió el dique?", "es"),
        ("堤坝为什么决口？", "zh"),
        ("Co to jest powódź?", "other"),
        ("Dlaczego pękł wał przeciwpowodziowy?", "other"),
    ],
)
def test_a_question_is_foreign_only_if_it_clearly_is(flood, question, language):
    assert language_asked(flood._work, question) == language


@pytest.mark.parametrize("text", ["de", "en"])
def test_a_project_opened_without_it_says_so_and_keeps_its_summaries(arrive, text):
    arrive()
    project = Project(tuple(documents(text)), ASKED["de"], {"words": 12})
    made = ProjectResults(project, workspace_of(project.documents))
    saved = to_bytes(made)
    opened = from_bytes("p", saved)
    assert restore(opened.results, opened.saved) == ""
    multilingual.graphs()[0].unlink()
    opened = from_bytes("p", saved)
    assert HOW in restore(opened.results, opened.saved)
    assert [s.text for s in opened.results.summaries] == [s.text for s in made.summaries]


def test_a_foreign_question_is_encoded_for_in_the_background(arrive, monkeypatch):
    arrive()
    monkeypatch.setattr(encoding, "_WORTH_WAITING", 600)
    project = Project(tuple(documents("en")), ASKED["en"])
    watcher = encoding.Encoding(workspace_of(project.documents))
    watcher.prepare(project)
    earlier = watcher.job
    watcher.prepare(replace(project, columns={ASKED["de"]: ()}))
    assert watcher.job is not earlier and watcher.job.done == len(TEXT["en"])


@pytest.fixture
def small_model(tmp_path, monkeypatch):
    """A hub that serves the reranker's BERT in its place, and lists what it is asked for."""
    source, asked = tmp_path / "source", []
    source.mkdir()
    weights = load_file(model.reranker_folder() / model.WEIGHTS)
    save_file({n: w for n, w in weights.items() if "classifier" not in n}, source / model.WEIGHTS)
    shutil.copy(model.reranker_folder() / files.TOKENIZER, source)

    def download(repository, name, **_):
        asked.append(name)
        shutil.copy(source / name, tmp_path / name)

    class Here(files.Pretrained):
        folder = tmp_path

    digests = {path.name: files.digest_of(path) for path in source.iterdir()}
    monkeypatch.setattr(multilingual, "MULTILINGUAL", Here("stand-in", "a/b", "0", 470, digests))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(type(huggingface_hub.get_session()), "head", lambda *_, **__: None)
    monkeypatch.setattr(bert, "_LARGE", 10_000_000)
    monkeypatch.setenv(multilingual.FOLDER_VARIABLE, str(tmp_path / "built"))
    return weights, asked


def test_it_is_fetched_only_when_asked_built_rightly_and_mended(small_model, capsys):
    weights, asked = small_model
    assert main(["model", "get"]) == 0 and asked == [] and HOW in multilingual.problem()
    assert main(HOW.split()[1:]) == main(HOW.split()[1:]) == 0
    assert len(asked) == 2 and len(re.findall("Fetching.*470 MB", capsys.readouterr().err)) == 1
    assert multilingual.encoder().encode(TEXT["de"]).shape == (6, 384)

    # With the head put back on, its first token gives the logit that the model's card states.
    (graph,) = multilingual.graphs()
    built = Transformer(graph, graph.with_name(files.TOKENIZER))
    pair = (
        "How many people live in Berlin?",
        "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square "
        "kilometers.",
    )
    first = built.run(*map(built.tokens.ids, pair))[0]
    pooled = np.tanh(
        weights["bert.pooler.dense.weight"] @ first + weights["bert.pooler.dense.bias"]
    )
    logit = weights["classifier.weight"] @ pooled + weights["classifier.bias"]
    assert logit[0] == pytest.approx(8.607, abs=0.3)

    graph.write_bytes(graph.read_bytes()[:-1])
    assert "damaged" in multilingual.problem()
    assert main(HOW.split()[1:]) == 0 and multilingual.problem() == "" and len(asked) == 2

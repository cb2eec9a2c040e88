"""The command behind the results page, on a tiny data folder."""

import gzip
import json
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from nltk.tokenize import TextTilingTokenizer

import results
import summ_core
from results_page import segments, summaries
from results_page.data import BUDGETS
from results_page.markdown import fill
from results_page.text_tiling import cuts_in, text_tiling
from summ_core.pipeline.catalogue import METHODS
from summ_core.reading.samples import SAMPLE_FOLDER
from summ_core.summarizing.weights import shipped
from summ_core.text.terms import is_stop_word, stems_of


def opening_sentences(name):
    analysis = summ_core.analyse(summ_core.read(SAMPLE_FOLDER / name)[:2])
    return list(analysis._work.corpus.texts)


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")

    def write(name, row):
        (folder / f"{name}.jsonl.gz").write_bytes(gzip.compress(json.dumps(row).encode()))

    flood, transit = opening_sentences("flood"), opening_sentences("transit")
    documents = [{"id": "a", "sentences": flood}, {"id": "b", "sentences": transit}]
    cluster = {"id": 1, "query": "levee", "documents": documents, "references": [transit[-2]]}
    for name in BUDGETS:
        write(f"{name}-test", cluster)
    start = len(" ".join(transit[:-2])) + 1
    facts = [{"fact": "x", "places": [["b", start, start + len(transit[-2])]]}]
    write("facts-dev", cluster | {"query": transit[-2], "facts": facts})
    write("answers-dev", cluster | {"query": "How is bread baked?", "facts": facts})
    for name in ("qasper", "evidence-inference"):
        write(f"{name}-dev", cluster | {"facts": facts})
    for name in BUDGETS:
        write(f"{name}-dev", cluster)
    for source in shipped()._training["data"]:
        write(source["file"].removesuffix(".jsonl.gz"), cluster)
    for name in segments.TILING:
        write(f"{name}-test", {"segments": [flood, transit]})
    articles = [{"id": d.name, "text": d.text} for d in summ_core.read(SAMPLE_FOLDER / "flood")]
    write("wikinews", {"id": 1, "documents": articles[:4]})
    write(
        "sections-dev",
        {"documents": [d | {"sections": [d["id"]] * len(d["sentences"])} for d in documents]},
    )
    with ThreadPoolExecutor(1) as pool:
        parts = [part.tables(folder, "test", pool) for part in results.PARTS.values()]
    return {name: text for part in parts for name, text in part.items()}


def cells(table, system):
    row = next(line for line in table.splitlines() if line.startswith(f"| {system} |"))
    return row.strip("| ").split(" | ")[1:]


def test_the_page_has_a_place_for_each_table_and_no_other(tables):
    assert set(re.findall(r"<!-- /(\S+) -->", results.PAGE.read_text("utf-8"))) == set(tables)


def test_groups_are_scored_against_the_sections(tables):
    assert cells(tables["groups"], "One group a document") == ["1.00", "1.00", "2.0"]
    assert float(cells(tables["groups"], "Topics, `tuned`")[0]) > 0.3


def test_the_oracle_finds_a_reference_that_is_a_sentence_and_lead_does_not(tables):
    assert cells(tables["overview"], "Oracle") == ["100.00"] * 7
    assert float(cells(tables["overview"], "Lead")[4]) < 50


def test_key_facts_are_counted_for_every_method(tables):
    held = {
        m.label: cells(tables["key-facts"], m.label)[0] for m in METHODS.values() if not m.sliders
    }
    assert (held["Semantic"], held["Lead"]) == ("100.0 ± 0.0", "0.0 ± 0.0")
    assert cells(tables["key-facts"], "S-sLDA `tuned`, by words")[0] == "100.0 ± 0.0"
    assert cells(tables["weak-match"], "Its own") == ["0", "0"]
    assert cells(tables["weak-match"], "On another subject") == ["100", "100"]


def test_longer_summaries_are_closer_to_the_source(tables):
    cosines = [float(cell) for cell in cells(tables["equal-sentences"], "Lead")[:-1]]
    assert cosines == sorted(cosines)
    assert 0 < cosines[0] < cosines[-1] < 1


def test_text_tiling_cuts_where_the_words_change():
    units = ["Rivers flood farms, and 12 levees break under heavy rain."] * 30
    units += ["Trams stop while 40 drivers strike for much better pay."] * 20
    cuts = np.flatnonzero(np.diff(text_tiling(units, 20, 4))) + 1
    assert 30 in cuts  # with no clear valley, its rule cuts at ripples too


def test_text_tiling_cuts_where_nltk_alone_does():
    text = " ".join(opening_sentences("flood")[:20] + opening_sentences("transit")[:20])
    words = re.findall("[a-z]+", text.lower())
    stems = ["the" if is_stop_word(word) else stems_of([word])[0] for word in words]
    tiler = TextTilingTokenizer(20, 5, stopwords=["the"], demo_mode=True)
    *_, is_cut = tiler.tokenize(" ".join(stems[:100]) + "\n\n" + " ".join(stems[100:]))
    assert sum(is_cut) > 1
    assert cuts_in(words, 20, 5).tolist() == [20 * (gap + 1) for gap in np.flatnonzero(is_cut)]


def test_filling_a_page_keeps_its_prose():
    page = "Before\n<!-- a -->\nold\n<!-- /a -->\nAfter"
    assert fill(page, {"a": "new"}) == "Before\n<!-- a -->\n\nnew\n\n<!-- /a -->\nAfter"
    with pytest.raises(ValueError, match='"b"'):
        fill(page, {"b": "new"})


@pytest.mark.parametrize(("shift", "verdict"), [(1.0, 1), (-1.0, -1), (0.001, 0)])
def test_a_ranking_holds_only_if_the_gap_is_clear(shift, verdict):
    noise = np.tile([0.5, -0.5], 6)
    scores = {("a", "ROUGE-2"): list(5 + noise + shift), ("b", "ROUGE-2"): [5.0] * 12}
    assert summaries._verdict(scores, "a", "b") == verdict

import json

import pytest

import summ_core
from summ_core import InputError
from summ_core.cli import main
from summ_core.explaining.tracing.sources import copied_spans

LEVEE = (
    "The levee at Wenlow gave way on Tuesday after a rusted pipe collapsed. "
    "Mayor Ilse Brandvold said that 2,300 homes were flooded. "
    "She put the damage at $412 million.\n\n"
    "Okafor, the county engineer, had warned about the pipe twelve times."
)
FARMS = "Farmers near Tarn lost most of their cattle. The wheat harvest will be late this year."
TEXTS = {"levee.txt": LEVEE, "farms.txt": FARMS}
each_match = pytest.mark.parametrize("match", ["meaning", "words"])


@pytest.fixture(scope="module")
def analysis():
    return summ_core.analyse(summ_core.from_texts(TEXTS))


@each_match
def test_a_quotation_is_traced_to_itself_and_wholly_copied(analysis, match):
    for quoted in analysis.summarize(method="lead").candidates:
        (traced,) = analysis.trace(quoted.text, match=match)
        source = traced.sources[0]
        assert TEXTS[source.document][source.start : source.end] == source.text == quoted.text
        assert source.likeness == pytest.approx(1, abs=1e-3)
        assert traced.copied == ((0, len(quoted.text) - 1),)
        assert traced.has_near_source and traced.unsupported == ()


def test_meaning_finds_a_paraphrase_that_shares_no_word(analysis):
    paraphrase = "Ranchers had many cows die."
    assert "cattle" in analysis.trace(paraphrase)[0].sources[0].text
    assert analysis.trace(paraphrase, match="words")[0].sources == ()


@each_match
def test_a_fused_sentence_has_both_its_sources_and_a_stray_one_has_none_near(analysis, match):
    text = "Some 2,300 homes were flooded, with damage of $412 million. Bake the bread for an hour."
    fused, stray = analysis.trace(text, match=match)
    assert {source.start for source in fused.sources} >= {LEVEE.index("Mayor"), LEVEE.index("She")}
    likenesses = [source.likeness for source in fused.sources]
    assert likenesses == sorted(likenesses, reverse=True)
    assert fused.has_near_source and not stray.has_near_source


@each_match
@pytest.mark.parametrize(
    ("sentence", "lacking"),
    [
        ("The damage was put at $912 million.", ["912 million"]),
        ("The damage was put at $412 billion.", ["412 billion"]),
        ("The damage was put at 0.412 billion dollars.", []),
        ("Brandvold said that 2300 homes were flooded.", []),
        ("Brandvold put the damage at $412 million.", []),
        ("The mayor said that 3,200 homes were flooded.", ["3,200"]),
        ("Mayor Ilse Tavares said that homes were flooded.", ["Mayor Ilse Tavares"]),
        ("The county engineer warned about the pipe 12 times.", []),
        ("The county engineer warned about the pipe twenty times.", ["twenty"]),
        ("Halvorsen, the county engineer, had warned about the pipe.", ["Halvorsen"]),
        ("The levee at Tarn gave way on Friday after a pipe collapsed.", ["Tarn", "Friday"]),
        ("Ultimately Wenlow's levee gave way after a pipe collapsed.", []),
        ("Some 2,300 homes were flooded, said Dr. Quill.", ["Quill"]),
        ("Ms. Brandvold told J. Adams that homes were flooded.", ["Adams"]),
        ("Growers near Tarn lost most of their cattle.", []),
    ],
)
def test_names_and_numbers_that_the_sources_lack(analysis, match, sentence, lacking):
    assert list(analysis.trace(sentence, match=match)[0].unsupported) == lacking


@each_match
@pytest.mark.parametrize(
    ("sentence", "differs"),
    [
        ("Okafor had never warned about the pipe.", "never"),
        ("The levee at Wenlow did not give way after a rusted pipe collapsed.", "not"),
        ("Okafor had warned about the pipe six times.", "six, where the source has twelve"),
        ("The levee at Wenlow gave way on Friday.", "Friday, where the source has Tuesday"),
        ("The quay was inspected six times.", "six, where the source has three"),
        ("The cold store was held at 18 degrees.", "18, where the source has -18"),
        ("The tap water is fit to drink.", "it lacks the source's not"),
        ("Visitors may light a fire on the pier.", "it lacks the source's not"),
        ("Visitors must not light a fire on the pier.", ""),
        ("The quay was inspected 3 times.", ""),
        ("Nobody was hurt when the crane fell.", ""),
        ("The beach is not open to swimmers.", ""),
        ("The beach is open to swimmers.", ""),
    ],
)
def test_how_a_sentence_differs_from_its_source(match, sentence, differs):
    harbour = (
        "The quay was inspected three times in six years. The cold store was held at -18 degrees. "
        "The tap water is not fit to drink. No one was hurt when the crane fell. "
        "The beach is open to swimmers.\n\nVisitors must not:\n- Light a fire on the pier."
    )
    texts = TEXTS | {"harbour.txt": harbour, "later.txt": "The beach is not open to swimmers."}
    (traced,) = summ_core.analyse(summ_core.from_texts(texts)).trace(sentence, match=match)
    assert traced.differs == differs


@each_match
def test_a_number_from_the_next_sentence_is_no_mark_but_much_new_wording_is(match):
    text = (
        "The tram drivers went on strike over their pay. It lasted three days. Shops stayed open."
    )
    analysis = summ_core.analyse(summ_core.from_texts(text))
    fused, invented = analysis.trace(
        "The tram drivers went on strike over their pay for three days. "
        "The drivers went on strike, smashing windows and looting several jewellers.",
        match=match,
    )
    assert not fused.is_marked
    assert invented.unsupported == ("smashing windows", "looting", "jewellers")


def test_a_list_is_traced_item_by_item_and_wrapped_lines_are_joined(analysis):
    text = "## Key points\r\n- **Cattle** were lost\r\n2. The wheat harvest\r\nwill be late."
    found = [sentence.text for sentence in analysis.trace(text)]
    assert found == ["Key points", "Cattle were lost", "The wheat harvest will be late."]


def test_only_a_run_of_four_words_counts_as_copied():
    text = "Sadly the LEVEE gave way, and the pipe collapsed."
    assert [text[a:b] for a, b in copied_spans(text, [LEVEE, "the levee gave way"])] == [
        "the LEVEE gave way"
    ]


@pytest.mark.parametrize("text", ["", " \n", "Rain fell. " * 501])
def test_an_empty_or_endless_summary_is_refused(analysis, text):
    with pytest.raises(InputError, match="The summary is"):
        analysis.trace(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_command_traces_a_summary_that_lies_among_its_sources(tmp_path, capsys, encoding):
    folder = tmp_path / "sources"
    folder.mkdir()
    for name, text in TEXTS.items():
        (folder / name).write_text(text, encoding="utf-8")
    (folder / "summary.txt").write_text("The damage was $912 million.", encoding=encoding)
    call = ["trace", str(folder), "--summary", str(folder / "summary.txt")]
    assert main([*call, "--json"]) == 0
    out, err = capsys.readouterr()
    (sentence,) = json.loads(out)["sentences"]
    source = sentence["sources"][0]
    assert sentence["unsupported"] == ["912 million"] and "does not check facts" in err
    assert LEVEE[source["start"] : source["end"]] == "She put the damage at $412 million."
    assert main(call) == 0 and "Not in its sources: 912 million" in capsys.readouterr().out
    assert sentence["differs"] == "912 million, where the source has 412 million"
    assert main([*call[:-1], str(folder / "none.txt")]) == 1


@pytest.mark.parametrize(("include", "unsupported"), [(None, ("Halvorsen",)), ("hidden", ())])
def test_struck_text_supports_nothing_until_it_is_taken_back_in(tmp_path, include, unsupported):
    path = tmp_path / "levee.md"
    path.write_text(f"{LEVEE}\n\n~~Halvorsen was to blame.~~", encoding="utf-8")
    analysis = summ_core.analyse(summ_core.read(path, include=include))
    (traced,) = analysis.trace("The levee at Wenlow gave way on Tuesday, as Halvorsen saw.")
    assert traced.unsupported == unsupported

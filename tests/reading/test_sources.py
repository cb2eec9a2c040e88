"""Folders, archives, limits and bad files: nothing is skipped in silence."""

import gzip
import json
import os
import socket
import struct
import subprocess
import sys
import textwrap
from dataclasses import asdict
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

import pandas as pd
import pytest
from conftest import TESTS
from hypothesis import given, settings
from hypothesis import strategies as st
from made_files import STORY, column, docx, pdf, report_of, word_paragraph, xlsx, zipped

import summ_core
from summ_core.reading import limits
from summ_core.reading.files import read_file
from summ_core.reading.sources import Reading, read_paths, with_distinct_names
from summ_core.text.corpus import build_corpus

ROWS = [["title", "text"], *(["A title", text] for text in STORY)]
FILES = {
    "a.txt": "\n\n".join(["Café news", *STORY]).encode("utf-16"),
    "a.md": f"# News\n\n* {STORY[0]}\n\n```\nx\n```\n\na|b\n-|-\n1|2".encode(),
    "a.pdf": pdf(column(textwrap.wrap(STORY[0], 40)), column(textwrap.wrap(STORY[1], 40))),
    "a.docx": docx(word_paragraph(STORY[1])),
    "a.html": f'<html><img src="http://127.0.0.1:8799/a.png"><p>{STORY[2]}</p></html>'.encode(),
    "a.csv": "\n".join(f'{title};"{text}"' for title, text in ROWS).encode(),
    "a.xlsx": xlsx(ROWS[:3]),
    "a.json": json.dumps({"items": [{"text": text} for text in STORY[1:]]}).encode(),
    "a.jsonl": json.dumps({"id": 1, "documents": [{"id": "d", "sentences": STORY}]}).encode(),
    "a.sgml": f"<DOC><TEXT><P>{STORY[0]}</P></TEXT></DOC>".encode(),
}
FILES["a.zip"] = zipped({name: FILES[name] for name in ("a.txt", "a.docx")}, ZIP_STORED)


def folder_of(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def test_a_zip_gives_what_its_folder_gives_with_no_network_and_no_disk(tmp_path, monkeypatch):
    from_folder = read_paths([folder_of(tmp_path, FILES)]).documents
    for owner, name in (
        (socket.socket, "connect"),
        (socket, "getaddrinfo"),
        (ZipFile, "_extract_member"),
    ):
        monkeypatch.setattr(owner, name, lambda *_, name=name: pytest.fail(f"{name} was called"))
    from_zip = Reading(tuple(read_file("all.zip", zipped(FILES)))).documents
    assert sorted(d.text for d in from_zip) == sorted(d.text for d in from_folder)
    assert len(from_zip) == 14


BAD = {
    "empty.txt": (b"", "is empty"),
    "blank.txt": (b" \n", "is empty"),
    "numbers.json": (b'{"a": [{"b": 1}], "c": 2}', "holds no text"),
    "photo.png": (b"\x89PNG", "unsupported"),
    "flat.fodt": (b"<?xml version='1.0'?><office:document/>", "unsupported"),
    "export.xls": (b"<?xml version='1.0'?><Workbook/>", "unsupported"),
    "old.doc": (b"\xd0\xcf\x11\xe0", "unsupported"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "cut.docx": (FILES["a.docx"][:200], "damaged"),
    "cut.zip": (FILES["a.zip"][:200], "damaged"),
    "cut.json": (b'[{"text": ', "not valid JSON"),
    "deep.json": (b"[" * 100_000, "nested too deeply"),
    "numbers.csv": (b"a,b\n1,2", "no column of text"),
    "program": (bytes(range(256)), "not text"),
    "good copy.txt": (STORY[0].encode("utf-16"), "duplicate of good.txt"),
}


def test_each_bad_file_is_named_with_its_trouble_and_stops_no_other(tmp_path):
    files = {name: data for name, (data, _) in BAD.items()}
    folder_of(tmp_path, files | {"good.txt": STORY[0], ".DS_Store": b"\0", "~$lock.docx": b"\0"})
    with pytest.warns(UserWarning) as warned:
        assert [document.name for document in summ_core.read(tmp_path)] == ["good.txt"]
    for warning, name in zip(warned, sorted(BAD), strict=True):
        assert str(warning.message).startswith(name)
        assert BAD[name][1] in str(warning.message)


def test_two_files_with_one_name_are_both_read(tmp_path):
    folder_of(tmp_path, {"x/a.txt": STORY[0], "y/a.txt": STORY[1]})
    documents = summ_core.read(tmp_path / "x", tmp_path / "y")
    assert [document.name[-7:] for document in documents] == ["x/a.txt", "y/a.txt"]


def test_the_order_of_upload_changes_nothing():
    uploads = [("a.txt", STORY[0]), ("a.txt", STORY[1]), ("b.txt", STORY[2]), ("c.txt", STORY[2])]
    reports = tuple(report_of(*upload) for upload in uploads)
    one, other = (summ_core.analyse(Reading(each).documents) for each in (reports, reports[::-1]))
    assert one.documents == other.documents
    assert [document.name for document in one.documents] == ["a.txt", "a.txt (2)", "b.txt"]


def with_directory_field(data, offset, value):
    """The ZIP with four bytes of its first member's directory entry replaced."""
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + struct.pack("<I", value) + data[at + 4 :]


@pytest.mark.parametrize("name", ["a.zip", "a.docx", "a.xlsx"])
def test_an_archive_that_declares_too_much_is_refused_before_it_is_unpacked(name, monkeypatch):
    data = with_directory_field(
        zipped({"a.txt": "x"}) if name == "a.zip" else FILES[name], 24, 2**31
    )
    monkeypatch.setattr(ZipFile, "open", lambda *_: pytest.fail("it was unpacked"))
    assert report_of(name, data).problems == (
        f"{name} is over the limit of 500,000,000 unpacked bytes.",
    )


def test_a_member_larger_than_it_declares_is_damaged():
    data = with_directory_field(zipped({"a.txt": "word " * 100_000}), 24, 10)
    assert "damaged" in report_of("a.zip", data).problems[0]


def test_an_encrypted_member_is_named():
    data = with_directory_field(zipped({"a.txt": "x"}, ZIP_STORED), 8, 1)
    assert report_of("a.zip", data).problems[0].startswith("a.zip/a.txt is encrypted")


def test_a_huge_file_is_refused_by_its_size(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(summ_core.InputError, match="200,000,000 bytes a file"):
        summ_core.read(tmp_path)


@pytest.mark.parametrize(
    ("limit", "value", "name", "data", "unit"),
    [
        ("MEMBERS", 1, "a.zip", FILES["a.zip"], "members"),
        ("MEMBERS", 2, "a.zip", zipped({"b.zip": zipped({"a": "x" * 99, "b": "y"})}), "members"),
        ("NESTING", 1, "a.zip", zipped({"b.zip": FILES["a.zip"]}), "archives nested"),
        ("UNPACKED_BYTES", 99, "a.txt.gz", gzip.compress(b"a " * 99), "unpacked bytes"),
        ("SENTENCES", 2, "a.csv", FILES["a.csv"], "rows"),
        ("CELLS", 5, "a.xlsx", FILES["a.xlsx"], "cells"),
        *(("CHARACTERS", 99, n, FILES[n], "characters") for n in ("a.txt", "a.pdf", "a.docx")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_limit(monkeypatch, limit, value, name, data, unit):
    monkeypatch.setattr(limits, limit, value)
    report = report_of(name, data)
    assert not report.documents
    assert f"over the limit of {value} {unit}" in report.problems[0]


def test_too_many_sentences_in_all_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "SENTENCES", 5)
    with pytest.raises(summ_core.InputError, match="limit of 5 sentences"):
        summ_core.analyse(summ_core.from_texts(STORY))


def test_progress_is_told_for_each_page():
    shares = []
    read_file("a.pdf", FILES["a.pdf"], lambda *told: shares.append(told))
    assert shares == [(1, 2), (2, 2)]


def test_plain_english_text_loads_no_format_library():
    late = {"pypdfium2", "trafilatura", "lxml", "markdown_it", "py3langid", "olefile", "tinycss2"}
    late |= {"python_calamine", "pysubs2", "bibtexparser", "pylatexenc", "html.parser"}
    work = f"summ_core.analyse(read_file('a.txt', {STORY[0].encode()})[0].documents)"
    imports = "import sys, summ_core; from summ_core.reading.files import read_file"
    check = f"{imports}; {work}; sys.exit(bool({late} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_a_plain_summary_loads_no_other_command(tmp_path):
    (tmp_path / "a.txt").write_text(STORY[0])
    call = "sys.argv[1:] = ['summarize', 'a.txt', '--match', 'words']; main()"
    check = f"import sys; from summ_core.cli import main; {call}; print(*sys.modules)"
    place = {**os.environ, "PYTHONPATH": str(Path(summ_core.__file__).parents[1])}
    loaded = subprocess.check_output([sys.executable, "-c", check], cwd=tmp_path, env=place).split()
    assert b"summ_core.cli.summarize" in loaded
    assert not {b"summ_core.evaluation", b"multiprocessing"} & {*loaded}


def assert_read_or_explained(name, data):
    for report in read_file(name, data):
        problems = report.problems + report.column_problems
        assert report.documents or problems
        assert not any("unexpected" in problem for problem in problems)
        for document in report.documents:
            json.dumps(asdict(document), ensure_ascii=False).encode()
            edges = [
                0,
                *(at for aside in document.set_aside for at in aside[:2]),
                len(document.text),
            ]
            assert edges == sorted(edges)
        corpus = build_corpus(report.documents)
        for number, (start, end), text in zip(
            corpus.document, corpus.spans, corpus.texts, strict=True
        ):
            assert report.documents[number].text[start:end] == text


# One file of every format, for the tests that damage them.
SAVED = [*(TESTS / "office").iterdir()]
CASES = "bibtex.bib latex.tex email-eml.eml vtt-meeting.vtt srt-subtitles.srt chat-export.txt"
SAVED += [TESTS / "cases" / n for n in [*CASES.split(), "bibliographic-export.nbib"]]
EVERY_KIND = FILES | {path.name: path.read_bytes() for path in sorted(SAVED)}
del EVERY_KIND["colours.zip"]  # whose members are of the same kinds again
EVERY_KIND["pubmed.xml"] = (
    b"<PubmedArticleSet><PubmedArticle><Abstract><AbstractText>It holds 10<sup>3</sup> litres."
    b"</AbstractText></Abstract></PubmedArticle></PubmedArticleSet>"
)

seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)
SCRAPS = [
    *'\n\n\t ,;|"-.#•*>[]{}:1é。水',
    "```",
    "<p>",
    "<DOC>",
    "<TEXT>",
    "text",
    "It sank. ",
    "References",
    *(
        "0:12 ",
        "Ana: ",
        " --> ",
        "From: ",
        "\\frac",
        "\\begin{x}",
        "$",
        "@a{",
        "AB  - ",
        "<sup>",
        "<td>",
    ),
]


@pytest.mark.parametrize("name", EVERY_KIND)
@seeded
@given(
    data=st.binary(max_size=200) | st.lists(st.sampled_from(SCRAPS)).map("".join).map(str.encode)
)
def test_arbitrary_bytes_are_read_or_explained(name, data):
    assert_read_or_explained(name, data)


@pytest.mark.parametrize("name", EVERY_KIND)
@seeded
@given(share=st.floats(0, 1), noise=st.binary(min_size=1, max_size=4))
def test_truncated_and_corrupted_files_are_read_or_explained(name, share, noise):
    data = EVERY_KIND[name]
    at = int(share * len(data))
    assert_read_or_explained(name, data[:at])
    assert_read_or_explained(name, data[:at] + noise + data[at + len(noise) :])


def test_paths_may_come_in_a_list_or_as_a_pattern(tmp_path):
    folder_of(tmp_path, {"a.txt": STORY[0], "x/b.txt": STORY[1], "[c].md": STORY[2]})
    assert [d.text for d in summ_core.read(tmp_path / "**" / "*.txt")] == STORY[:2]
    listed = summ_core.read([tmp_path / "a.txt", f"{tmp_path}/x"], tmp_path / "[c].md")
    assert [document.text for document in listed] == STORY
    with pytest.raises(summ_core.InputError, match=r"\*\.pdf cannot be read"):
        summ_core.read(tmp_path / "*.pdf")
    with pytest.raises(summ_core.SettingsError, match="Expected paths"):
        summ_core.read([3])


def test_a_folder_that_is_a_link_is_read_once_even_if_it_loops(tmp_path):
    folder_of(tmp_path, {"set/a.txt": STORY[0], "far/b.txt": STORY[1]})
    for link, target in (("set/near", "far"), ("far/back", "set"), ("link", "set")):
        (tmp_path / link).symlink_to(tmp_path / target)
    reading = read_paths([tmp_path / "link"])
    assert ([d.name for d in reading.documents], reading.problems) == (["a.txt", "near/b.txt"], [])


@pytest.mark.parametrize("name", ["work.summlens", "work.json"])
def test_a_project_is_refused_as_a_document(name):
    data = json.dumps({"format": "summlens-project", "query": STORY[0]})
    assert "Open it as a project" in report_of(name, data).problems[0]


def test_a_data_frame_is_read_as_a_table_and_a_missing_cell_is_named():
    frame = pd.DataFrame(
        {"id": [1, 2, 3], "title": list("abc"), "body": [STORY[0], None, STORY[1]]}
    )
    with pytest.warns(UserWarning, match='nothing under "body": #2'):
        documents = summ_core.from_texts(frame)
    assert [(d.title, d.text) for d in documents] == [("a", STORY[0]), ("c", STORY[1])]
    with pytest.warns(UserWarning, match='No text was given for "text 2"'):
        assert [d.name for d in summ_core.from_texts(frame["body"])] == ["text 1", "text 3"]


def test_any_key_names_a_text_and_a_document_has_a_short_repr():
    documents = summ_core.from_texts({7: STORY[0] * 99, Path("b.txt"): STORY[1]})
    assert [document.name for document in summ_core.analyse(documents).documents] == ["7", "b.txt"]
    assert len(repr(documents)) < 200


def test_documents_that_share_a_name_take_the_next_free_number():
    documents = [summ_core.Document(name, "") for name in ("a", "a", "a (2)", "a")]
    assert [d.name for d in with_distinct_names(documents)] == ["a", "a (3)", "a (2)", "a (4)"]


def test_reading_a_web_page_prints_no_warning():
    check = "from summ_core.reading.files import read_file; read_file('a.html', b'<p>It sank.')"
    assert not subprocess.run([sys.executable, "-Wd", "-c", check], capture_output=True).stderr

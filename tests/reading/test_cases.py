"""Small files, each with a trap, fictional and model-written."""

import json

import pytest
from conftest import TESTS
from made_files import sentences

from summ_core.reading.sources import read_paths

FOLDER = TESTS / "cases"
CASES = json.loads((FOLDER / "cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_file_is_read_rightly(case):
    documents = read_paths([FOLDER / case["file"]]).documents
    found = sentences(documents)
    text, names = "\n".join(found), "\n".join(document.name for document in documents)
    assert found
    assert [each for each in case.get("must_have", ()) if each not in found] == []
    assert [each for each in case.get("must_keep", ()) if each not in text] == []
    assert [each for each in case.get("must_not", ()) if each in text] == []
    assert [each for each in case.get("names", ()) if each not in names] == []

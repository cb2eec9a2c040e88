import ast
import subprocess
import sys

import pytest
from conftest import ROOT

import summ_core

# A part may import only the parts before it.
ORDER = """support reading text meaning summarizing sslda mkm_hmm rivals pipeline explaining
evaluation project app api cli"""
PARTS = ORDER.split()
PACKAGE = ROOT / "summ_core"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_part_has_a_place():
    found = {
        path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")
    }
    assert found == {*PARTS, "__init__"}


@pytest.mark.parametrize("part", PARTS)
def test_a_part_imports_only_the_parts_before_it(part):
    files = [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]
    names = [name.split(".") for file in files for name in imports(file)]
    assert {name[1] for name in names if name[0] == "summ_core"} <= set(
        PARTS[: PARTS.index(part) + 1]
    )
    assert part in ("app", "api", "cli") or not {name[0] for name in names} & {
        "streamlit",
        "plotly",
    }


def test_a_summary_from_the_command_makes_no_heavy_import():
    call = "main(['summarize', 'sample_data/flood', '--query', 'levee', '--match', 'words'])"
    code = f"import sys; from summ_core.cli import main; {call}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split())
    assert "summ_core.sslda.model" in loaded
    heavy = "streamlit plotly pandas sklearn scipy.stats jinja2 onnxruntime"
    assert not loaded & set(heavy.split())


def test_released_names_stay():
    released = """Analysis Coverage Document Explanation Flip InputError QueryEffect Quotation
    SettingsError SummLensError Summary Weights analyse coverage explain explain_query from_texts
    load_weights read stability what_would_flip"""
    assert all(name in summ_core.__all__ and hasattr(summ_core, name) for name in released.split())


@pytest.mark.parametrize("model", ["sslda", "mkm_hmm"])
def test_a_paper_s_method_knows_of_no_switch_or_departure(model):
    names = ".".join(imports(PACKAGE / model / "paper.py"))
    assert "switches" not in names and "tuned" not in names

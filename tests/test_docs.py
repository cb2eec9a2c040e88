"""The manual's examples run, and what it lists is what there is."""

import pkgutil
import re
import shlex
import shutil

import pytest
from conftest import ROOT
from markdown_it import MarkdownIt

from summ_core.cli import main
from summ_core.reading import limits
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.flags import flags
from summ_core.summarizing.settings.switches import ALL_SWITCHES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", text_of(name), re.DOTALL)
    assert found
    return found


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "sample_data", tmp_path / "sample_data")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_readmes_example_prints_what_is_shown(clone, capsys):
    exec(blocks("README.md", "python")[0], {})
    assert capsys.readouterr().out == blocks("README.md", "text")[0]


def test_the_readmes_figures_are_those_of_the_measured_pages():
    figure = re.compile(r"\d+\.\d+(?: s\b|×)?|(?<![\d.])\d+%")
    repeated = figure.findall(text_of("README.md").partition("## Figures")[2].partition("\n## ")[0])
    measured = figure.findall(text_of("docs/results.md") + text_of("docs/speed.md"))
    assert len(repeated) > 20 and set(repeated) - set(measured) == set()


def test_the_tutorials_controls_do_what_it_says(flood):
    def text(**settings):
        return flood.summarize("What did the flood do to farms?", **settings).text

    assert "18,000 acres" in text(words=60)
    assert text(topics=2) != text(topics=30)
    assert text().count("2,300") < 2 <= text(th_sem=1).count("2,300")
    assert "18,000 acres" not in text(weights={"sslda.position": 5})


def test_the_python_examples_run(clone, capsys):
    exec("\n".join(blocks("docs/api.md", "python")), {})
    assert "levee" in capsys.readouterr().out


def test_the_command_examples_run(clone):
    (clone / "clusters.jsonl").write_text(blocks("docs/commands.md", "json")[0], encoding="utf-8")
    for line in "".join(blocks("docs/commands.md", "sh")).splitlines():
        assert main(shlex.split(line)[1:]) == 0, line


def test_the_plug_in_example_runs(clone, declarations_undone, capsys):
    (clone / "mine.py").write_text(blocks("docs/your-own.md", "python")[0], encoding="utf-8")
    for line in blocks("docs/your-own.md", "sh")[0].splitlines():
        assert main(shlex.split(line)[1:]) == 0, line
        assert "plug-in" not in capsys.readouterr().err


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_no_table_is_shown_as_a_paragraph_of_bars(page):
    shown = MarkdownIt().enable("table").render(page.read_text("utf-8"))
    assert re.findall(r"<p>\|.*", shown) == []


def test_every_switch_feature_flag_and_limit_is_documented():
    models = "".join(text_of(f"docs/{name}.md") for name in ("sslda", "hmm", "ranking"))
    assert [name for name in (*ALL_SWITCHES, *FEATURES) if f"`{name}`" not in models] == []
    assert [
        each.flag for each in flags() if f"--{each.flag}" not in text_of("docs/commands.md")
    ] == []
    values = [value for name, value in vars(limits).items() if name.isupper()]
    assert [value for value in values if f"| {value:,} |" not in text_of("docs/inputs.md")] == []


def test_each_function_in_the_table_of_equations_exists():
    named = re.findall(r"`([\w/]+)\.py` +\| `([\w.]+)`", text_of("docs/equations.md"))
    assert len(named) > 20
    for file, name in named:
        assert pkgutil.resolve_name(f"summ_core.{file.replace('/', '.')}:{name}")

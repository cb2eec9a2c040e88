PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint

# Without the sentence encoder the app still runs, and matches by words.
run: .venv/app.installed
	@$(BIN)/summlens model get >/dev/null || true
	$(BIN)/summlens $(ARGS)

test: .venv/test.installed
	$(BIN)/summlens model get
	$(BIN)/pytest $(ARGS)

lint: .venv/lint.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "SummLens needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/app.installed: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/%.installed: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

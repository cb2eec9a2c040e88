PYTHON ?= python3
BIN := .venv/bin
LOWEST ?= .venv/lowest

.PHONY: run test test-lowest lint

# Without the sentence encoder the app still runs, and matches by words.
run: .venv/app.installed
	@$(BIN)/summlens model get >/dev/null || true
	$(BIN)/summlens $(ARGS)

# The tests start many commands and servers, and each would compile the package anew if it could
# not keep its bytecode.
test test-lowest: export PYTHONDONTWRITEBYTECODE =

test: .venv/test.installed
	$(BIN)/summlens model get
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

# The tests again, in an environment that holds each requirement at its lower bound.
test-lowest: $(LOWEST)/installed
	$(LOWEST)/bin/summlens model get
	$(LOWEST)/bin/pytest --numprocesses auto --dist worksteal $(ARGS)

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

$(LOWEST)/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv $(LOWEST)
	sed 's/>=/==/' requirements.txt > $(LOWEST)/bounds.txt
	$(LOWEST)/bin/pip install --quiet --constraint $(LOWEST)/bounds.txt --editable '.[test]'
	@touch $@

.venv/%.installed: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

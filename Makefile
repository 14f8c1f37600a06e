# The commands of a fresh clone, and CI's checks. Each makes the virtual environment that it needs.

PYTHON ?= $(shell command -v python3 || command -v python)
VENV ?= .venv
BIN = $(VENV)/bin

export PIP_DISABLE_PIP_VERSION_CHECK = 1

.PHONY: practice demo test check install

# ARGS goes to `lcgen practice`, as in: make practice ARGS="neetcode-150 --lang golang"
practice: $(VENV)/.has-practice
	@LCGEN_PRACTICE_FETCH=1 $(BIN)/lcgen practice $(ARGS)

demo: install
	$(BIN)/python -m flows.generate --demo
	@echo "The solutions are in demo/. Next: $(BIN)/lcgen status --root demo"

test: $(VENV)/.has-dev
	$(BIN)/python -m tests.support.parallel

check: $(VENV)/.has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(VENV)/.has-all

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"lcgen needs Python 3.11 or later. Name one, as in: make demo PYTHON=/path/to/python")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/.has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing lcgen's Python packages into $(VENV)."
	$(BIN)/python -m pip install --constraint constraints.txt --editable '.[$*]'
	@touch $@

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: play test lint wheel browser

play: .venv/.play
	$(BIN)/daytrip serve $(ARGS)

test: .venv/.dev node_modules/.installed browser
	$(BIN)/python -m pytest --numprocesses=2 $(ARGS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	$(BIN)/mypy
	$(BIN)/python tools/page_types.py
	npx tsc

wheel: .venv/.dev
	$(BIN)/python -m tests.release.try_install

browser: .venv/.dev
	$(BIN)/python -m tests.browser.chromium

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) ".[dev]"
	touch $@ .venv/.play

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	touch $@

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
CONDA = $(or $(shell command -v micromamba || command -v conda),$(error This needs micromamba or conda on the PATH))
CREATE = $(CONDA) create --yes --quiet --override-channels --channel conda-forge --prefix $(CURDIR)/$(@D)
OLDEST := 3.11
NEWEST := 3.15
FLOOR := tools/browser-floor
ON_TWO_CORES := $(BIN)/python -m pytest --numprocesses=2 --dist=worksteal

.PHONY: play test test-long test-processors coverage lint wheel browser other-browsers programs app test-app test-browsers
.PHONY: test-webkit-play test-other-browsers

play: .venv/.play
	$(BIN)/daytrip serve $(ARGS)

test: .venv/.compiled node_modules/.installed browser
	$(ON_TWO_CORES) -m "not long" $(ARGS)

test-long: .venv/.compiled node_modules/.installed browser
	$(ON_TWO_CORES) -m long $(ARGS)

# Compiles everything once for each kind of processor.
test-processors: .venv/.dev
	$(BIN)/python -m pytest tests/processors $(ARGS)

# As plain Python, the scenarios must take every branch of the rules.
coverage: .venv/.dev
	NUMBA_DISABLE_JIT=1 $(BIN)/python -m pytest --quiet tests/goofy tests/disneyland --cov-branch \
		--cov=src/daytrip/games/goofy/rules --cov=src/daytrip/games/disneyland/rules --cov-fail-under=100

lint: .venv/.dev node_modules/.installed $(FLOOR)/node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	$(BIN)/mypy
	$(BIN)/python tools/page_types.py
	npx tsc
	npx tsc --project src/daytrip/web/app/workers
	npm run --silent --prefix $(FLOOR) check

wheel: .venv/.dev .conda/$(OLDEST)/.python .conda/$(NEWEST)/.python
	$(BIN)/python -m tests.release.try_install --python .conda/$(OLDEST)/bin/python \
		--python .conda/$(NEWEST)/bin/python

app: .conda/app/.made .venv/.play node_modules/.installed
	$(BIN)/python -m tools.app .conda/app

test-app: .venv/.dev app browser
	.conda/app/bin/actionlint .github/workflows/pages.yml
	$(ON_TWO_CORES) tests/offline $(ARGS)

# WebKit has no headless mode, so each half has a screen, where no other window takes its keyboard.
# A browser cannot open on a screen that is resetting after the last. Screenshots go to dist/shots.
IN_OTHER_BROWSERS = PATH="$(CURDIR)/.conda/geckodriver/bin:$$PATH" xvfb-run --server-num=$(1) --auto-servernum \
	--server-args="-screen 0 1600x1400x24 -noreset" $(BIN)/python -m pytest tests/other_browsers
PLAY_IN_WEBKIT := (test_play and not firefox) or test_one_address

test-browsers: app other-browsers .conda/caddy/.made
ifdef ARGS
	$(call IN_OTHER_BROWSERS,100) $(ARGS)
else
	$(MAKE) --jobs=2 --keep-going --output-sync test-webkit-play test-other-browsers
endif

test-webkit-play:
	$(call IN_OTHER_BROWSERS,100) -k "$(PLAY_IN_WEBKIT)"

test-other-browsers:
	$(call IN_OTHER_BROWSERS,200) -k "not ($(PLAY_IN_WEBKIT))"

browser: .venv/.dev
	$(BIN)/python -m tests.browser.chromium

# After Chromium, because apt installs one thing at a time.
other-browsers: browser .conda/geckodriver/.made
	$(BIN)/python -m tests.other_browsers.engines

# All that the tests run beside Daytrip, so that CI can download it while it lints.
programs: other-browsers .conda/caddy/.made .conda/$(OLDEST)/.python .conda/$(NEWEST)/.python
	$(BIN)/python -m tests.debian

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) ".[dev]"
	touch $@ .venv/.play

.venv/.compiled: .venv/.dev
	$(BIN)/python -m tests.compile_ahead
	touch $@

# Python's version is Pyodide's: it writes the app's bytecode, and cffi is built on its headers.
.conda/app/.made:
	$(CREATE) python=3.14 emscripten=4.0.9 libffi=3.7 resvg actionlint
	touch $@

.conda/caddy/.made:
	$(CREATE) caddy
	touch $@

.conda/geckodriver/.made:
	$(CREATE) geckodriver
	touch $@

.conda/%/.python:
	$(CREATE) python=$*
	touch $@

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	touch $@

$(FLOOR)/node_modules/.installed: $(FLOOR)/package.json
	npm install --prefix $(FLOOR) --no-package-lock --no-audit --no-fund
	touch $@

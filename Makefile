PYTHON ?= python3
BIN := .venv/bin
BESIDE ?= 2ba67eb
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run demo test lint soak bench load languages pairing refusals speed strength taps panels pictures train chances reviewer calls playtest schema messages pin

run: .venv/demo.stamp  ## The bot; without a token, the demo.
	@$(BIN)/longtable run --or-demo

demo: .venv/demo.stamp
	@$(BIN)/longtable demo

# Four workers even on two cores: the tests with a browser or a process of their own mostly wait.
test: .venv/dev.stamp
	$(BIN)/pytest -n 4 --dist worksteal $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.stamp
	$(BIN)/python -m tests.bench

load: .venv/dev.stamp build/$(BESIDE)/stamp  ## About half an hour. ARGS="turns stalls" runs only those parts.
	$(BIN)/python -m tests.bench.hosting --beside build/$(BESIDE) $(ARGS)

build/%/stamp:
	mkdir -p $(@D) && git archive $* | tar -x -C $(@D)
	$(PYTHON) -m venv $(@D)/.venv
	$(@D)/.venv/bin/python -m pip --disable-pip-version-check install --quiet -r $(@D)/requirements/bot.txt
	touch $@

languages: .venv/dev.stamp
	$(BIN)/python -m tests.bench.languages

pairing: .venv/dev.stamp
	$(BIN)/python -m tests.bench.pairing

refusals: .venv/dev.stamp
	$(BIN)/python -m tests.bench.refusals $(ARGS)

soak: .venv/dev.stamp  ## 400 kills of the bot and 1,800 of workers; about an hour. ARGS="--seed 2" gives other moments and faults.
	$(BIN)/pytest tests/process/test_crashes.py --kills 200 -s $(ARGS)

speed: .venv/bench.stamp
	$(BIN)/python -m tests.bench.engines $(GAME)

strength: .venv/dev.stamp  ## About three hours of a core. It goes on from where it was stopped.
	$(BIN)/python -m tests.bench.strength $(GAME)

taps: .venv/dev.stamp
	$(BIN)/python -m tests.bench.taps $(GAME)

panels: .venv/dev.stamp  ## Needs Chromium.
	$(BIN)/python -m tests.bench.panels $(GAME)

pictures: .venv/dev.stamp  ## The README's. Needs Chromium.
	$(BIN)/python -m tests.readme_pictures

train: .venv/bench.stamp  ## About two hours of a core from nothing. ARGS=--afresh begins so; ARGS="--games 9000" learns more.
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.training learn $(GAME) $(ARGS)
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.training calibrate $(GAME)

chances: .venv/bench.stamp
	$(BIN)/python -m tests.training check $(GAME) $(ARGS)

reviewer: .venv/dev.stamp
	$(BIN)/python -m tests.bench.reviewer $(GAME)

calls: .venv/dev.stamp
	$(BIN)/python -m tests.bench.calls

playtest: .venv/dev.stamp
	$(BIN)/python -m tests.playtest $(GAME)

schema: .venv/dev.stamp
	$(BIN)/python -c "from engines.metazoo.components import sets; print(sets.schema(), end='')" > docs/metazoo-cards.schema.json

messages: .venv/dev.stamp  ## Bring the translations into line with the source, and compile them.
	$(BIN)/python -m tests.translation.catalogues

pin:  ## Needs uv. Delete a file in requirements/ first to upgrade what it holds.
	$(COMPILE) pyproject.toml --extra dev -o requirements/dev.txt
	$(COMPILE) pyproject.toml --extra bench -c requirements/dev.txt -o requirements/bench.txt
	$(COMPILE) pyproject.toml --extra demo -c requirements/dev.txt -o requirements/demo.txt
	$(COMPILE) pyproject.toml -c requirements/dev.txt -o requirements/bot.txt
	grep -E '^(fontpkg|noto-|qtawesome)' requirements/bot.txt | $(COMPILE) - --no-deps --generate-hashes -o requirements/fonts.txt

.venv/%.stamp: pyproject.toml requirements/%.txt requirements/fonts.txt $(wildcard engines/locales/*/*.po)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Longtable needs Python 3.11 or newer: make PYTHON=python3.11")'
	@echo "Installing into .venv"
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP) --no-deps -r requirements/fonts.txt
	@$(PIP) -r requirements/$*.txt -e .
	@touch $@

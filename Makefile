# Each target does its own set-up, in .venv. It needs only Python 3.11 or later.
PYTHON ?= $(shell command -v python3 || command -v python)
RUN = @test -n "$(PYTHON)" || { echo "Sundown needs Python 3.11 or later: see python.org"; exit 2; }; \
	"$(PYTHON)" scripts/tasks.py

.PHONY: play dev site test lint bench

play: ## Start Sundown and open the browser. Pass flags as ARGS="--lan".
	$(RUN) play $(ARGS)

dev: ## The page with hot reload, against a real server.
	$(RUN) dev $(ARGS)

site: ## All of Sundown as a static site, in site/.
	$(RUN) site

test: ## Every check and test.
	$(RUN) test

lint: ## The linters and type checkers alone.
	$(RUN) lint

bench: ## Engine speed, compiled and uncompiled.
	$(RUN) bench $(ARGS)

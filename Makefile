PYTHON ?= python3
BIN = $(CURDIR)/.venv/bin
# The tests start many processes, each of which would compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: example test lint

example: .venv/local.stamp
	cd examples/support_bot && "$(BIN)/pytest" -v
	cd examples/support_bot && "$(BIN)/pytest-jev" gate
	cd examples/support_bot && "$(BIN)/pytest-jev" report --html jev-report.html > /dev/null
	@echo "Open examples/support_bot/jev-report.html, or: cd examples/support_bot && ../../.venv/bin/pytest-jev review"

test: .venv/dev.stamp
	"$(BIN)/pytest" -n auto

lint: .venv/dev.stamp
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"

.venv/%.stamp: pyproject.toml
	$(PYTHON) -m venv .venv
	"$(BIN)/python" -m pip install --quiet --editable ".[$*]"
	touch $@

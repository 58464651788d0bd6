PYTHON ?= python3
NEWEST_PYTHON ?= $(PYTHON)
BIN = $(CURDIR)/.venv/bin
# The tests start many processes, each of which would compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: example quick test lint test-oldest-pytest test-newest-python

example: .venv/local.stamp
	cd examples/support_bot && "$(BIN)/pytest" -v
	cd examples/support_bot && "$(BIN)/pytest-jev" gate
	cd examples/support_bot && "$(BIN)/pytest-jev" report --html jev-report.html > /dev/null
	@echo "Open examples/support_bot/jev-report.html, or: cd examples/support_bot && ../../.venv/bin/pytest-jev review"

quick: .venv/dev.stamp
	"$(BIN)/pytest" -n auto -m "not (model or browser or process or slow)"

test: .venv/dev.stamp
	"$(BIN)/pytest" -n auto

lint: .venv/dev.stamp
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/deptry" pytest_jev

# These two install the built package with no judge's extra, as most users do.
test-oldest-pytest:
	$(PYTHON) -m venv --clear .venv-oldest
	.venv-oldest/bin/python -m pip install --quiet ".[test]" "pytest==8.4.0"
	.venv-oldest/bin/pytest -n auto tests/plugin

test-newest-python:
	$(NEWEST_PYTHON) -m venv --clear .venv-newest
	.venv-newest/bin/python -m pip install --quiet ".[test]"
	.venv-newest/bin/pytest -n auto tests/plugin

.venv/%.stamp: pyproject.toml
	$(PYTHON) -m venv .venv
	"$(BIN)/python" -m pip install --quiet --editable ".[$*]"
	touch $@

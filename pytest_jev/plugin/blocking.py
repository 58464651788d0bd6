"""When a test's reports cannot be held back, so that it must wait for its verdict."""

import os

import pytest

from pytest_jev.plugin.frames import shows_full_frames

# What these plugins do in the hooks below does not depend on when a verdict comes.
_KNOWN = {"_pytest", "pytest_jev", "xdist", "anyio", "pytest_asyncio", "_hypothesis_pytestplugin"}
_KNOWN |= {"pytest_cov", "pytest_html", "pytest_rerunfailures", "pytest_timeout", "pytest_subtests"}
_KNOWN |= {"huggingface_hub", "langsmith", "pytest_benchmark", "pytest_randomly"}
_HOOKS = ("pytest_runtest_protocol", "pytest_runtest_call", "pytest_pyfunc_call", "pytest_runtest_makereport")
_MARKS = ("xfail", "flaky", "timeout")
_OPTIONS = {
    "maxfail": "-x or --maxfail",
    "stepwise": "--stepwise",
    "stepwise_skip": "--stepwise",
    "usepdb": "--pdb",
    "trace": "--trace",
    "setupshow": "--setup-show",
    "log_cli_level": "live logging",
    "reruns": "--reruns",
    "force_reruns": "--reruns",
    "timeout": "a timeout",
}


def for_run(config: pytest.Config) -> str | None:
    if hasattr(config, "workerinput"):
        return "xdist workers run one test at a time; plain pytest is often faster"
    found = [name for option, name in _OPTIONS.items() if config.getoption(option, None)]
    active = {
        "-s": config.getoption("capture", "no") in ("no", "tee-sys"),
        "--tb=long or --showlocals": shows_full_frames(config),
        "live logging": _setting(config, "log_cli"),
        "reruns": _setting(config, "reruns") not in (None, "", "0", 0),
        "a timeout": _setting(config, "timeout") not in (None, "", "0", 0)
        or os.environ.get("PYTEST_TIMEOUT"),
        "tmp_path_retention_policy=failed": _setting(config, "tmp_path_retention_policy") == "failed",
    }
    found += (name for name, on in active.items() if on)
    return f"{found[0]} is in use" if found else None


def for_folder(item: pytest.Item) -> str | None:
    """Hooks differ from folder to folder, as conftest.py files do."""
    hooks = item.ihook
    for hook in _HOOKS:
        for implementation in getattr(hooks, hook).get_hookimpls():
            if (module := implementation.function.__module__ or "").partition(".")[0] not in _KNOWN:
                return f"{module} implements {hook}"
    return None


def for_test(item: pytest.Item) -> str | None:
    if type(item) is not pytest.Function and not type(item).__module__.startswith("pytest_asyncio."):
        return "the test is not a plain function or method"
    if "subtests" in getattr(item, "fixturenames", ()):
        return "the test has subtests"
    return next(
        (f"the test is marked {mark.name}" for mark in item.iter_markers() if mark.name in _MARKS), None
    )


def _setting(config: pytest.Config, name: str) -> object:
    try:
        return config.getini(name)
    except ValueError:
        return None
    except (TypeError, pytest.UsageError):
        return True

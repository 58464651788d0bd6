"""Everything that we use of pytest and its plugins although it is not public, each with a fallback.

Every pytest run loads this module, so it imports only what pytest has loaded already. PYTEST_DONT_REWRITE
"""

import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import Any

import pytest

NEWEST_TESTED = (9, 2)
"""On a newer pytest, tests wait for their verdicts. Raise this once tests/plugin passes with it raised."""

PYTEST_PACKAGE = "_pytest"
TEST_CALLERS = ("_pytest.python.", "asyncio.events.", "anyio._backends.")
"""The modules that call a test's function. If they are renamed, no call counts as a test's last act."""

_CHANGED = (AttributeError, ImportError, LookupError, TypeError)
"""What is raised when a private name has gone or has changed its shape."""


def _private(module: str, name: str) -> Any:
    try:
        return getattr(import_module(f"{PYTEST_PACKAGE}.{module}"), name)
    except _CHANGED:
        return None


_runtestprotocol = _private("runner", "runtestprotocol")


def decline_assert_rewriting() -> None:
    """Keeps pytest from compiling our modules afresh to rewrite their asserts. The fallback is only slower.

    It would do so in every run where bytecode is not written, as in most containers.
    """
    for finder in sys.meta_path:
        getattr(finder, "_must_rewrite", set()).discard("pytest_jev")


def can_hold_reports() -> bool:
    """Whether this pytest is known to run a test without logging its reports."""
    is_tested = pytest.version_tuple[:2] <= NEWEST_TESTED
    return is_tested and _runtestprotocol is not None


def run_without_logging(item: pytest.Item, nextitem: pytest.Item | None) -> None:
    _runtestprotocol(item, log=False, nextitem=nextitem)


def is_strict_xpass(report: pytest.TestReport) -> bool:
    """If pytest rewords this, such a test stays failed instead of needing review."""
    return isinstance(report.longrepr, str) and report.longrepr.startswith("[XPASS(strict)]")


def ini_values(config: pytest.Config, names: Collection[str]) -> dict[str, Any]:
    """Our keys in the configuration file, with misspelt ones.

    The fallback, `getini`, sees only the declared `names`, and refuses a number in native TOML.
    """
    try:
        section = vars(config)["_inicfg" if "_inicfg" in vars(config) else "inicfg"]
        return {key: getattr(raw, "value", raw) for key, raw in section.items() if key.startswith("jev_")}
    except _CHANGED:
        return {name: config.getini(name) for name in names}


def root_for(config: pytest.Config, tests: Sequence[str]) -> tuple[Path, Path | None] | None:
    """The root directory and configuration file that pytest finds for these arguments, if it can be asked."""
    determine_setup = _private("config.findpaths", "determine_setup")
    arguments = {
        "inifile": config.getoption("inifilename"),
        "override_ini": None,
        "args": tests,
        "rootdir_cmd_arg": config.getoption("rootdir"),
        "invocation_dir": config.invocation_params.dir,
    }
    try:
        found = determine_setup(**{name: arguments[name] for name in signature(determine_setup).parameters})
        return found[0], found[1]
    except _CHANGED:
        return None


def is_overridden(node: Any, fixture: str) -> bool | None:
    """Whether the user has a fixture of the same name as ours. It is None if pytest does not tell."""
    try:
        return any(not _is_ours(definition) for definition in _definitions(node, fixture))
    except _CHANGED:
        return None


def fixture_value(item: Any, name: str) -> Any:
    """The value of a fixture that the test may not have asked for. Raises LookupError if there is no way."""
    values = getattr(item, "funcargs", None) or {}
    request = getattr(item, "_request", None)
    return request.getfixturevalue(name) if request and name not in values else values[name]


def session_event_loop(item: Any) -> Any:
    """The event loop that pytest-asyncio keeps for the whole session, if the project uses one. Or None."""
    name = "_session_scoped_runner"
    if "pytest_asyncio" not in sys.modules:
        return None
    with suppress(*_CHANGED, ValueError):
        if cached := _definitions(item, name)[-1].cached_result:
            return cached[0].get_loop()
        scopes = (item.config.getini(f"asyncio_default_{kind}_loop_scope") for kind in ("test", "fixture"))
        # The fixture cannot be requested where the project parametrizes the loop's policy.
        with suppress(pytest.fail.Exception):
            return fixture_value(item, name).get_loop() if "session" in scopes else None
    return None


def function_fixtures(item: Any) -> list[str]:
    """The user's fixtures that are set up anew for this test. The fallback is all of its fixtures."""
    names = []
    try:
        for name in item.fixturenames:
            definitions = item._fixtureinfo.name2fixturedefs.get(name) or _definitions(item, name)
            if not definitions or definitions[-1].scope != "function":
                continue
            if definitions[-1].func.__name__ != "get_direct_param_fixture_func":
                names.append(name)
    except _CHANGED:
        return list(item.fixturenames)
    return names


def _definitions(node: Any, fixture: str) -> Sequence[Any]:
    return node.session._fixturemanager.getfixturedefs(fixture, node) or ()


def _is_ours(definition: Any) -> bool:
    return str(definition.func.__module__).startswith("pytest_jev.")


def drop_path_prefix(longrepr: Any, prefix: str) -> None:
    """Shortens the paths in a failure's traceback. The fallback leaves them absolute."""
    with suppress(*_CHANGED):
        for entry in longrepr.reprtraceback.reprentries:
            if entry.reprfileloc:
                entry.reprfileloc.path = entry.reprfileloc.path.removeprefix(prefix)


def place_at(test: object, filename: str, line: int) -> None:
    """Makes pytest report a test at that line. The fallback is the line on which it is defined."""
    place = lambda: None  # noqa: E731
    place.__code__ = place.__code__.replace(co_filename=filename, co_firstlineno=line)
    vars(test)["place_as"] = place


def crash_message(report: pytest.TestReport | pytest.CollectReport) -> str:
    """The message of the exception that failed a test. The fallback is an empty text."""
    return getattr(getattr(report.longrepr, "reprcrash", None), "message", "")


def write_as_junit_error(config: pytest.Config, report: pytest.TestReport, message: str) -> None:
    """pytest writes whatever fails in a test's call as a <failure>, which is also the fallback."""
    with suppress(*_CHANGED):
        case = config.stash[_private("junitxml", "xml_key")].node_reporter(report)
        message = _private("junitxml", "bin_xml_escape")(message)
        add = case._add_simple
        case.append_failure = lambda failed: add("error", message, str(failed.longrepr))


def worker_input(config: pytest.Config) -> dict[str, Any] | None:
    """What xdist told this worker. It is None outside a worker."""
    return getattr(config, "workerinput", None)


def prepare_worker(config: pytest.Config, node: Any) -> None:
    """Tells an xdist worker what `queued_items` needs to know. In the fallback, that finds no tests."""
    with suppress(*_CHANGED):
        node.workerinput["jev_may_steal"] = config.getoption("dist") == "worksteal"


def send_from_worker(config: Any, data: object) -> None:
    """Sends data to the controller as a worker ends. It has no fallback, as verdicts would get lost."""
    config.workeroutput["jev"] = data


def received_from_worker(node: Any) -> Any:
    """What `send_from_worker` sent. It is None if the worker crashed, or had nothing to send."""
    return getattr(node, "workeroutput", {}).pop("jev", None)


def queued_items(item: pytest.Item) -> list[pytest.Item] | None:
    """The tests that this xdist worker is sure to run after `item`. It is None outside a worker."""
    config = item.config
    given = worker_input(config)
    if given is None:
        return None
    with suppress(*_CHANGED, StopIteration):
        plugins: Any = config.pluginmanager.get_plugins()
        worker = next(plugin for plugin in plugins if type(plugin).__name__ == "WorkerInteractor")
        indexes = [worker.nextitem_index]
        # Under `--dist worksteal` another worker may take any test but the next.
        if not given["jev_may_steal"]:
            with worker.torun.lock() as queue:
                indexes += queue
        return [item.session.items[index] for index in indexes if type(index) is int]
    return []


def is_decorated_flaky(item: Any) -> bool:
    """Whether the `flaky` plugin's decorator is on the test or its class."""
    return "flaky" in sys.modules and any(
        getattr(owner, "_flaky_max_runs", None) for owner in (item.function, item.cls)
    )


def correct_allure(config: pytest.Config, report: pytest.TestReport, message: str) -> None:
    """Allure notes a report's outcome before we have changed it. The fallback leaves its note as it is."""
    listener: Any = config.pluginmanager.get_plugin("allure_listener")
    if listener is not None:
        with suppress(*_CHANGED):
            result = listener.allure_logger.get_test(None)
            result.status = report.outcome
            result.statusDetails = sys.modules["allure_commons.model2"].StatusDetails(message=message)

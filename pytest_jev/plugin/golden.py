"""`golden_tests`: one test for each row of a file.

Each test waits for its own verdict, and meanwhile starts the rows that come after it. No report is held back,
so the rows run ahead under -x, xdist, reruns and any other plugin too.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple, Unpack

import pytest

from pytest_jev.api.call import Call, JudgedAhead, Scope, current_scope
from pytest_jev.batteries.answer import ANSWER
from pytest_jev.casefiles.cases import CaseFile, CaseRow, row_error
from pytest_jev.core.battery import Battery
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import digest
from pytest_jev.engine.app import App, AppError, RowRun, outline_job
from pytest_jev.engine.arguments import Arguments, as_str_tuple
from pytest_jev.engine.pending import MAX_IN_FLIGHT, Scheduler
from pytest_jev.plugin import compat
from pytest_jev.plugin.scope import marker_of

__tracebackhide__ = True

_POLL_SECONDS = 0.1
_ID_LENGTH = 60


def golden_tests(
    path: str | os.PathLike[str],
    app: Callable[..., Any] | None = None,
    *,
    concurrency: int | None = None,
    samples: int | None = None,
    columns: Mapping[str, str] | None = None,
    ignore: Collection[str] = (),
    **arguments: Unpack[Arguments],
) -> Callable[..., None]:
    """Make a test for each row of a YAML, CSV or JSON file. Assign the result to a name such as `test_bot`.

        test_bot = golden_tests("golden.yaml", app=answer, concurrency=16)

    `path` is relative to the test module. A row holds arguments of `assert_judged`, and `must_pass`.

    `app` is a plain or async function. It gets the row's `input`, and any other column that it names as a
    parameter. It returns an output, or a dict of `output` and `context`. Without an app, the rows hold their
    outputs. The app runs on `concurrency` rows at once: by default 8 if it is async, and otherwise 1.
    With `samples=5, min_pass=4` it is called five times for each row.

    `columns={"input": "ticket"}` reads a field from another column, and `ignore` leaves columns out.
    Further arguments, such as `battery` or `lacks`, apply to all rows.
    """
    known = [*Arguments.__annotations__, "app", "concurrency", "samples", "columns", "ignore"]
    for name in arguments.keys() - known:
        raise UsageError(f"golden_tests has no argument {name!r}. {suggest(name, known)}")
    if "id" in arguments:
        raise UsageError("id names one case. Put it into each row.")
    golden_set = _GoldenSet(
        Path(path),
        None if app is None else App(app, concurrency),
        dict(arguments) if samples is None else {**arguments, "samples": samples},
        columns or {},
        as_str_tuple(ignore, "ignore"),
    )

    # The first parameter takes `self`, if the test is put into a class.
    def test(_: object = None, /, *, request: pytest.FixtureRequest, golden_row: _Parameter) -> None:
        golden_row.runner.run(request.node)

    # Reports and editors then point at the user's line, and not into this file.
    caller = sys._getframe(1)
    compat.place_at(test, caller.f_code.co_filename, caller.f_lineno)
    vars(test)["jev_golden_set"] = golden_set
    pytest.mark.jev(test)
    return test


class _Parameter(NamedTuple):
    row: CaseRow
    runner: "_Runner"

    def __repr__(self) -> str:
        return f"<{self.runner.path.name}, line {self.row.line}>"


class _GoldenSet(NamedTuple):
    """The arguments of `golden_tests`. The file is read at collection, when the test's markers are known."""

    path: Path
    app: App | None
    shared: dict[str, Any]
    columns: Mapping[str, str]
    ignore: Collection[str]

    def parametrize(self, metafunc: pytest.Metafunc) -> None:
        path = metafunc.definition.path.parent / self.path
        try:
            rows, notes = self._read(path, metafunc.definition)
        except UsageError as error:
            raise pytest.Collector.CollectError(_with_our_arguments(str(error))) from None
        runner = _Runner(path, self.app, list(map(_with_our_arguments, notes)))
        must_pass = pytest.mark.jev(must_pass=True)
        parameters = [
            pytest.param(_Parameter(row, runner), id=name, marks=[must_pass] if row.must_pass else [])
            for row, name in zip(rows, _test_ids(rows), strict=True)
        ]
        metafunc.parametrize("golden_row", parameters)

    def _read(self, path: Path, test: pytest.Item) -> tuple[list[CaseRow], list[str]]:
        marker = marker_of(test)
        battery = self.shared.get("battery") or marker.battery or ANSWER
        if not isinstance(battery, Battery):
            raise UsageError(f"battery takes a Battery, not {battery!r}.")
        parameters = None if self.app is None else self.app.parameters
        file = CaseFile(path, battery, self.columns, self.ignore, shared=self.shared, parameters=parameters)
        rows = list(file.rows())
        for row in rows:
            try:
                outline_job(row, self.app, test.nodeid, asserted=True, marker=marker)
            except UsageError as error:
                raise row_error(path, row, error) from None
        return rows, [*file.taken_for, *file.warnings]


class _Runner:
    """Runs the tests of one golden set in this process, and keeps the rows that were started ahead."""

    def __init__(self, path: Path, app: App | None, notes: list[str]) -> None:
        self.path = path
        self._app = app
        self._notes = notes
        self._process = os.getpid()
        self._scheduler = Scheduler()
        self._started: dict[pytest.Item, RowRun] = {}
        self._tried: set[pytest.Item] = set()
        self._positions: dict[pytest.Item, int] = {}
        self._is_set_up = False
        self._has_advised = False
        self._markers_change = False

    def run(self, item: pytest.Function) -> None:
        """The body of a row's test."""
        scope = current_scope()
        self._set_up(item, scope)
        own = self._started.pop(item, None)
        if own is not None and own.marker != scope.marker():
            # A fixture has marked the test since its row was started, and may do so for the others too.
            self._markers_change = True
            own = None
        if own is None:
            own = self._start(item, scope, is_running=True)
        elif own.judge is not None and not own.judge.done():
            own.judge.set_result(scope.judge())
        self._tried.add(item)
        self._wait(own, item, scope)

        error = own.pending.error
        if isinstance(error, AppError) and error.__cause__ is not None:
            raise error.__cause__
        origin = (str(self.path), _parameter(item).row.line)
        Call(JudgedAhead(own.job.case, own.pending, is_last_act=True, origin=origin), asserted=True).finish()

    def _start(self, item: pytest.Item, scope: Scope, *, is_running: bool) -> RowRun:
        row = _parameter(item).row
        marker = scope.marker() if is_running else marker_of(item)
        outline = outline_job(row, self._app, f"{item.nodeid}#1", marker=marker)
        judge: Future[Any] = Future()
        # A judge that is made anew for each test does not exist before that test runs.
        if is_running or "jev_judge" not in compat.function_fixtures(item):
            judge.set_result(scope.judge())
        previous = scope.previous_results(outline.case) if is_running else None
        row_run = RowRun(row, outline, self._app, scope.engine, marker=marker, previous=previous, judge=judge)
        self._scheduler.add(row_run.pending)
        return row_run

    def _wait(self, own: RowRun, item: pytest.Function, scope: Scope) -> None:
        later = self._rows_to_start(item, scope)
        limit = self._most_rows_ahead(item.config)
        while not own.pending.done:
            if self._scheduler.step():
                continue
            has_room = len(self._started) < limit and (self._app is None or self._app.has_room())
            other = next(later, None) if has_room else None
            if other is None:
                self._scheduler.step(_POLL_SECONDS)
            else:
                self._started[other] = self._start(other, scope, is_running=False)
        # The user's code must not run on while fixtures are torn down, or under another test's mocks.
        if self._users_code_runs(own, item) and not self._next_test_is_alike(item):
            while self._users_code_runs(own, item):
                self._scheduler.step(_POLL_SECONDS)

    def _users_code_runs(self, own: RowRun, item: pytest.Item) -> bool:
        if self._app is not None and not self._app.is_idle():
            return True
        own_judge_is_asked = own.job.judge is not None and "jev_judge" not in compat.function_fixtures(item)
        return own_judge_is_asked and self._scheduler.open > 0

    def _most_rows_ahead(self, config: pytest.Config) -> int:
        concurrency = 1 if self._app is None else self._app.concurrency
        if config.getoption("maxfail", 0) or config.getoption("stepwise", False):
            # The rows after a failure will never be reported, so few of them are paid for.
            return max(2 * concurrency, 8)
        return MAX_IN_FLIGHT + concurrency

    def _rows_to_start(self, item: pytest.Function, scope: Scope) -> Iterator[pytest.Item]:
        """The later tests of this set that are sure to run in this process, with the same fixtures."""
        config = item.config
        is_debugged = config.getoption("usepdb", False) or config.getoption("trace", False)
        is_forked = os.getpid() != self._process
        if scope.engine.settings.blocking or is_debugged or is_forked or self._markers_change:
            return
        if self._app is not None and self._app.concurrency == 1 and _fixtures(item) - {"jev_judge"}:
            # One row at a time means that each call of the app sees its own test's fixtures.
            return
        for other in self._later_tests(item):
            if other in self._started or other in self._tried or not self._is_ours(other):
                continue
            if _other_parameters(other) != _other_parameters(item):
                return
            if _skip_marks(other) == _skip_marks(item):
                yield other

    def _next_test_is_alike(self, item: pytest.Function) -> bool:
        following = next(self._later_tests(item), None)
        if following is None or not self._is_ours(following) or _fixtures(item):
            return False
        return _other_parameters(following) == _other_parameters(item)

    def _later_tests(self, item: pytest.Item) -> Iterator[pytest.Item]:
        queued = compat.queued_items(item)
        if queued is not None:
            return iter(queued)
        items = item.session.items
        if not self._positions:
            self._positions = {each: place for place, each in enumerate(items) if self._is_ours(each)}
        last = next(reversed(self._positions.values()))
        return (items[place] for place in range(self._positions.get(item, last) + 1, last + 1))

    def _is_ours(self, item: pytest.Item) -> bool:
        parameter = item.callspec.params.get("golden_row") if hasattr(item, "callspec") else None
        return isinstance(parameter, _Parameter) and parameter.runner is self

    def _set_up(self, item: pytest.Item, scope: Scope) -> None:
        scope.engine.notes.update(dict.fromkeys(self._notes))
        self._notes = []
        if not self._is_set_up and item.parent is not None:
            self._is_set_up = True
            item.parent.addfinalizer(lambda: self._tear_down(scope))

    def _tear_down(self, scope: Scope) -> None:
        self._is_set_up = False
        if self._app is None:
            return
        if not self._app.is_idle():
            # The run was stopped. The rows that wait for the app will get no answer.
            self._started.clear()
            self._scheduler = Scheduler()
        self._app.stop()
        advice = self._app.advice("concurrency=")
        if advice and not self._has_advised and not scope.engine.settings.blocking:
            self._has_advised = True
            scope.engine.notes.setdefault(f"{self.path.name}: {advice}")


def _parameter(item: Any) -> _Parameter:
    parameter: _Parameter = item.callspec.params["golden_row"]
    return parameter


def _other_parameters(item: Any) -> dict[str, int]:
    """What else the test is parametrized with, such as a fixture for each of several models."""
    return {name: id(value) for name, value in item.callspec.params.items() if name != "golden_row"}


def _fixtures(item: pytest.Item) -> set[str]:
    return set(compat.function_fixtures(item)) - {"golden_row"}


def _skip_marks(item: pytest.Item) -> list[int]:
    return [id(mark) for mark in item.own_markers if mark.name in ("skip", "skipif", "xfail")]


def _test_ids(rows: list[CaseRow]) -> list[str]:
    """A row's id, or else words of its input. Neither changes when rows are added, so --lf still works."""
    taken = {str(row.arguments["id"]) for row in rows if "id" in row.arguments}
    repeats: Counter[str] = Counter()
    names = []
    for row in rows:
        if "id" in row.arguments:
            names.append(str(row.arguments["id"]))
            continue
        name = stem = _words(row.arguments.get("input", row.output))
        while name in taken:
            repeats[stem] += 1
            name = f"{stem}-{repeats[stem] + 1}"
        taken.add(name)
        names.append(name)
    return names


def _words(value: Any) -> str:
    text = value if isinstance(value, str) else ascii(value)
    words = "-".join(re.findall(r"[a-z0-9]+", text[:1000].lower().replace("'", "")))
    if isinstance(value, str) and text.isascii() and 0 < len(words) <= _ID_LENGTH:
        return words
    # pytest escapes other scripts in an id, so a hash tells such texts and long ones apart.
    start = words[: _ID_LENGTH - 9].rpartition("-")[0] if isinstance(value, str) else ""
    return f"{start or 'row'}-{digest(ascii(text))[:8]}"


def _with_our_arguments(message: str) -> str:
    """Advice about the command's options, as advice about the arguments of `golden_tests`."""
    message = re.sub(r"--column (\S+?)=(\S*[^\s.,])", r'columns={"\1": "\2"}', message)
    return re.sub(r"--ignore (\S*[^\s.,])", r'ignore=["\1"]', message)

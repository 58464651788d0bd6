"""Runs the tests that `golden_tests` made.

Each test waits for its own verdict, and meanwhile starts the rows that come after it. No report is held back,
so the rows run ahead under -x, xdist, reruns and any other plugin too.
"""

import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import pytest

from pytest_jev.api.call import Call, JudgedAhead
from pytest_jev.api.current_scope import current_scope
from pytest_jev.api.scope import Scope
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import Marker
from pytest_jev.engine.pending import MAX_IN_FLIGHT, Pending
from pytest_jev.engine.window import Window
from pytest_jev.golden.app import MAX_CONCURRENCY, App, AppError
from pytest_jev.golden.own_check import OwnCheck
from pytest_jev.golden.producers import PlannedRow
from pytest_jev.golden.rows import RowRun, plan_row
from pytest_jev.judges.workers import USERS_LOOP
from pytest_jev.plugin import compat
from pytest_jev.plugin.marker import marker_of
from pytest_jev.redact import judge_keys, without_traces_of_keys

__tracebackhide__ = True


class Parameter(NamedTuple):
    planned: PlannedRow
    runner: "Runner"

    def __repr__(self) -> str:
        return f"<{self.runner.path.name}, line {self.planned.row.origin.line}>"


class Runner:
    """Runs the tests of one golden set in this process, and keeps the rows that were started ahead."""

    def __init__(
        self, path: Path, app: App | None, check: OwnCheck | None, marker: Marker, notes: list[str]
    ) -> None:
        self.path = path
        self._app = app
        self._check = check
        self._marker_at_collection = marker._replace(must_pass=False)
        self._notes = notes
        self._process = os.getpid()
        self._window = self._new_window()
        self._started: dict[pytest.Item, tuple[RowRun, Marker]] = {}
        self._tried: set[pytest.Item] = set()
        self._positions: dict[pytest.Item, int] = {}
        self._is_set_up = False
        self._has_advised = False
        self._markers_change = False

    def run(self, item: pytest.Function) -> None:
        """The body of a row's test."""
        scope = current_scope()
        self._set_up(item, scope)
        # A client that an async test or fixture has used works only on their event loop.
        USERS_LOOP.borrow(compat.session_event_loop(item))
        try:
            own = self._own_row(item, scope)
            self._tried.add(item)
            self._window.work_until(lambda: own.pending.done, self._start_ahead(item, scope))
            # The user's code must not run on while fixtures are torn down, or under another test's mocks.
            if not self._next_test_is_alike(item):
                self._window.work_until(lambda: not self._users_code_runs(own, item))
                USERS_LOOP.give_back()
        except BaseException as error:
            USERS_LOOP.give_back()
            if isinstance(error, KeyboardInterrupt) and self._app and (unanswered := self._app.unanswered()):
                # pytest shows the message in its last lines.
                error.args = (unanswered,)
            raise
        _report(own, item, self._check)

    def _new_window(self) -> Window:
        # `_start_ahead` sets the limit, since it also counts the rows that are done and wait for their test.
        limit = MAX_IN_FLIGHT + MAX_CONCURRENCY
        return Window(limit=limit) if self._app is None else Window(limit=limit, has_room=self._app.has_room)

    def _own_row(self, item: pytest.Item, scope: Scope) -> RowRun:
        """The running test's row, which is started now unless it was started ahead."""
        if item in self._started:
            own, marker = self._started.pop(item)
            if marker == scope.marker():
                if own.judge is not None and not own.judge.done():
                    own.judge.set_result(scope.judge())
                return own
            # A fixture has marked the test since its row was started, and may do so for the others too.
            self._markers_change = True
        own = self._row_run(item, scope, scope.marker(), is_running=True)
        self._window.start(own.pending)
        return own

    def _start_ahead(self, item: pytest.Function, scope: Scope) -> Iterator[Pending]:
        limit = self._most_rows_ahead(item.config)
        later = self._rows_to_start(item, scope)
        while len(self._started) < limit and (other := next(later, None)):
            marker = marker_of(other)
            row_run = self._row_run(other, scope, marker, is_running=False)
            self._started[other] = row_run, marker
            yield row_run.pending

    def _row_run(self, item: pytest.Item, scope: Scope, marker: Marker, *, is_running: bool) -> RowRun:
        planned = _parameter(item).planned
        is_marked_alike = marker._replace(must_pass=False) == self._marker_at_collection
        # Since collection, a fixture may have set a key that must be hidden. A row with no app is bound
        # already, and so would also miss a shared context that a fixture has filled.
        if self._app is None or not is_marked_alike or planned.plan.secrets != judge_keys(os.environ):
            planned = plan_row(planned.row, self._app, marker=marker, check=self._check)
        planned = planned.with_default_id(f"{item.nodeid}#1")
        judge: Future[Any] = Future()
        # A judge that is made anew for each test does not exist before that test runs.
        if is_running or "jev_judge" not in compat.function_fixtures(item):
            judge.set_result(scope.judge())
        previous = scope.previous_results(planned.case) if is_running else None
        return RowRun(planned, scope.engine, previous, judge)

    def _users_code_runs(self, own: RowRun, item: pytest.Item) -> bool:
        if self._app is not None and not self._app.is_idle():
            return True
        return (
            own.has_own_judge
            and not self._window.is_idle
            and "jev_judge" not in compat.function_fixtures(item)
        )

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
        return isinstance(parameter, Parameter) and parameter.runner is self

    def _set_up(self, item: pytest.Item, scope: Scope) -> None:
        scope.engine.notes.update(dict.fromkeys(self._notes))
        self._notes = []
        if not self._is_set_up and item.parent is not None:
            self._is_set_up = True
            item.parent.addfinalizer(lambda: self._tear_down(scope))

    def _tear_down(self, scope: Scope) -> None:
        self._is_set_up = False
        USERS_LOOP.give_back()
        if self._app is None:
            return
        if not self._app.is_idle():
            # The run was stopped. The rows that wait for the app will get no answer.
            self._started.clear()
            self._window = self._new_window()
        self._app.stop()
        advice = self._app.advice("concurrency=")
        if advice and not self._has_advised and not scope.engine.settings.blocking:
            self._has_advised = True
            scope.engine.notes.setdefault(f"{self.path.name}: {advice}")


def _report(row_run: RowRun, item: pytest.Item, check: OwnCheck | None) -> None:
    """Ends the row's test as its verdict, the app's exception or the user's `check` demands."""
    row = row_run.planned.row
    error = row_run.pending.error
    raised = error.__cause__ if isinstance(error, AppError) else None
    skips = raised is not None and _skips_a_test(raised)
    # A skip is an error like any other of ours if the row must pass, or if it could hide a bad reply.
    may_skip = skips and isinstance(error, AppError) and not error.hides_replies
    if raised is not None and not row.must_pass and (may_skip or item.get_closest_marker("xfail")):
        _raise_without_keys(raised, item)
    # An exception that is raised in the place of the call's own leaves the call to store its case.
    if raised is not None and not skips:
        _call(row_run, is_last_act=True)
        _raise_without_keys(raised, item)
    # The writer's failure must not come to light as a failed check of the app.
    writer_may_be_at_fault = row.simulation is not None and error is not None
    if check is not None and row_run.produced is not None and not writer_may_be_at_fault:
        try:
            check.run(row_run.produced.replies(), row_run.pending, _skips_a_test)
        except BaseException as failure:
            _call(row_run, is_last_act=False)
            if row.must_pass and _skips_a_test(failure):
                pytest.fail(f"The row must pass, so its check cannot skip it: {failure}", pytrace=False)
            _raise_without_keys(failure, item, "The check")
    _call(row_run, is_last_act=True).finish()


def _call(row_run: RowRun, *, is_last_act: bool) -> Call:
    row = row_run.planned.row
    origin = (str(row.origin.path), row.origin.line)
    advice = _as_fixed_turns(row_run.pending.verdict) if row.simulation else ""
    return Call(JudgedAhead(row_run.case, row_run.pending, is_last_act, origin, advice), asserted=True)


def _as_fixed_turns(verdict: Verdict | None) -> str:
    """What the simulated user said, as YAML to paste into the row."""
    if verdict is None or verdict.status != "fail":
        return ""
    conversation = next((sample for sample in verdict.samples if sample.status == "fail"), verdict)
    said = [turn.case.state["input"][-1]["content"] for turn in conversation.turns if turn.case.turn]
    lines = [f"    - user: {json.dumps(text, ensure_ascii=not text.isprintable())}" for text in said]
    return "\n".join(
        ["To keep this as a fixed test, put these lines in the place of `simulate`:", "  turns:", *lines]
    )


def _skips_a_test(raised: BaseException) -> bool:
    unittest = sys.modules.get("unittest")
    is_unittests_skip = unittest is not None and isinstance(raised, unittest.SkipTest)
    return is_unittests_skip or isinstance(raised, pytest.skip.Exception | pytest.xfail.Exception)


def _raise_without_keys(raised: BaseException, item: pytest.Item, subject: str = "The app") -> NoReturn:
    """Apps often use the judge's key, and pytest would print it with the error or a function's arguments."""
    if isinstance(raised, Exception) and not _skips_a_test(raised) and judge_keys(os.environ):
        shown = str(item.repr_failure(pytest.ExceptionInfo.from_exception(raised)))
        if (hidden := without_traces_of_keys(shown, os.environ)) != shown:
            message = f"{subject} raised {type(raised).__name__}.\n{hidden}"
            raise pytest.fail.Exception(message, pytrace=False) from None
    raise raised


def _parameter(item: Any) -> Parameter:
    parameter: Parameter = item.callspec.params["golden_row"]
    return parameter


def _other_parameters(item: Any) -> dict[str, int]:
    """What else the test is parametrized with, such as a fixture for each of several models."""
    return {name: id(value) for name, value in item.callspec.params.items() if name != "golden_row"}


def _fixtures(item: pytest.Item) -> set[str]:
    return set(compat.function_fixtures(item)) - {"golden_row"}


def _skip_marks(item: pytest.Item) -> list[int]:
    return [id(mark) for mark in item.own_markers if mark.name in ("skip", "skipif", "xfail")]

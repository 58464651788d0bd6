"""`golden_tests`: one test for each row of a file."""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Unpack

import pytest

from pytest_jev.batteries.answer import ANSWER
from pytest_jev.casefiles.cases import CaseFile
from pytest_jev.casefiles.columns import PYTHON
from pytest_jev.casefiles.rows import CaseRow
from pytest_jev.core.battery import Battery
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import digest
from pytest_jev.engine.arguments import Arguments, Marker, as_str_tuple
from pytest_jev.golden.app import App
from pytest_jev.golden.own_check import OwnCheck
from pytest_jev.golden.producers import PlannedRow
from pytest_jev.golden.rows import plan_row
from pytest_jev.plugin import compat
from pytest_jev.plugin.golden_runner import Parameter, Runner
from pytest_jev.plugin.marker import marker_of

__tracebackhide__ = True

_ID_LENGTH = 60


def golden_tests(
    path: str | os.PathLike[str],
    app: Callable[..., Any] | None = None,
    *,
    concurrency: int | None = None,
    samples: int | None = None,
    timeout: float | None = None,
    check: Callable[..., Any] | None = None,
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
    With `samples=5, min_pass=4` it is called five times for each row. A call that takes longer than
    `timeout` seconds (default: 300) ends its row with an error.

    A row with `turns` or `simulate` is a conversation. The app then gets each text of the user's, and
    `history` (the messages so far) or `conversation_id` if it names such a parameter.

    `check` is a function for plain asserts. It gets each output, and any column that it names.

    `columns={"input": "ticket"}` reads a field from another column, and `ignore` leaves columns out.
    Further arguments, such as `battery` or `lacks`, apply to all rows.
    """
    known = [
        *Arguments.__annotations__,
        "app",
        "concurrency",
        "samples",
        "timeout",
        "check",
        "columns",
        "ignore",
    ]
    for name in arguments.keys() - known:
        raise UsageError(f"golden_tests has no argument {name!r}. {suggest(name, known)}")
    if "id" in arguments:
        raise UsageError("id names one case. Put it into each row.")
    golden_set = _GoldenSet(
        Path(path),
        None if app is None else App(app, concurrency, timeout),
        None if check is None else OwnCheck(check),
        dict(arguments) if samples is None else {**arguments, "samples": samples},
        columns or {},
        as_str_tuple(ignore, "ignore"),
    )

    # The first parameter takes `self`, if the test is put into a class.
    def test(_: object = None, /, *, request: pytest.FixtureRequest, golden_row: Parameter) -> None:
        golden_row.runner.run(request.node)

    # Reports and editors then point at the user's line, and not into this file.
    caller = sys._getframe(1)
    compat.place_at(test, caller.f_code.co_filename, caller.f_lineno)
    vars(test)["jev_golden_set"] = golden_set
    pytest.mark.jev(test)
    return test


class _GoldenSet(NamedTuple):
    """The arguments of `golden_tests`. The file is read at collection, when the test's markers are known."""

    path: Path
    app: App | None
    check: OwnCheck | None
    shared: dict[str, Any]
    columns: Mapping[str, str]
    ignore: Collection[str]

    def parametrize(self, metafunc: pytest.Metafunc) -> None:
        path = metafunc.definition.path.parent / self.path
        try:
            marker = marker_of(metafunc.definition)
            planned, notes = self._read(path, marker)
        except UsageError as error:
            raise pytest.Collector.CollectError(str(error)) from None
        runner = Runner(path, self.app, self.check, marker, notes)
        rows = [each.row for each in planned]
        must_pass = pytest.mark.jev(must_pass=True)
        parameters = [
            pytest.param(Parameter(each, runner), id=name, marks=[must_pass] if each.row.must_pass else [])
            for each, name in zip(planned, _test_ids(rows), strict=True)
        ]
        metafunc.parametrize("golden_row", parameters)

    def _read(self, path: Path, marker: Marker) -> tuple[list[PlannedRow], list[str]]:
        battery = self.shared.get("battery") or marker.battery or ANSWER
        if not isinstance(battery, Battery):
            raise UsageError(f"battery takes a Battery, not {battery!r}.")
        parameters = None if self.app is None else self.app.parameters.names
        file = CaseFile(
            path,
            battery,
            self.columns,
            self.ignore,
            shared=self.shared,
            parameters=parameters,
            also_read=() if self.check is None else self.check.parameters.names,
            syntax=PYTHON,
        )
        rows = [
            plan_row(row, self.app, asserted=True, marker=marker, check=self.check) for row in file.rows()
        ]
        return rows, [*file.taken_for, *file.warnings]


def _test_ids(rows: list[CaseRow]) -> list[str]:
    """A row's id, or else words of its input. Neither changes when rows are added, so --lf still works."""
    taken = {str(row.arguments["id"]) for row in rows if "id" in row.arguments}
    repeats: Counter[str] = Counter()
    names = []
    for row in rows:
        if "id" in row.arguments:
            names.append(str(row.arguments["id"]))
            continue
        name = stem = _words(_opening(row))
        while name in taken:
            repeats[stem] += 1
            name = f"{stem}-{repeats[stem] + 1}"
        taken.add(name)
        names.append(name)
    return names


def _opening(row: CaseRow) -> Any:
    if row.simulation is not None:
        return row.simulation.user
    return row.turns[0].user if row.turns else row.arguments.get("input", row.output)


def _words(value: Any) -> str:
    text = value if isinstance(value, str) else ascii(value)
    words = "-".join(re.findall(r"[a-z0-9]+", text[:1000].lower().replace("'", "")))
    if isinstance(value, str) and text.isascii() and 0 < len(words) <= _ID_LENGTH:
        return words
    # pytest escapes other scripts in an id, so a hash tells such texts and long ones apart.
    start = words[: _ID_LENGTH - 9].rpartition("-")[0] if isinstance(value, str) else ""
    return f"{start or 'row'}-{digest(ascii(text))[:8]}"

"""The `check` of `golden_tests`: a user's function with plain asserts, which is called for each output."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from pytest_jev.casefiles.rows import CaseRow
from pytest_jev.core.answers import CODE, yes_no
from pytest_jev.core.checks import Noul
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import OWN_CHECK, CheckResult, Verdict, combine
from pytest_jev.engine.pending import Pending
from pytest_jev.golden.parameters import Parameters
from pytest_jev.golden.producers import Reply
from pytest_jev.judges.workers import USERS_LOOP
from pytest_jev.readers.messages import as_turns
from pytest_jev.redact import without_traces_of_keys

__tracebackhide__ = True

_CHECK = Noul("Does the test's own check accept `output`?")


class OwnCheck:
    def __init__(self, function: Callable[..., Any]) -> None:
        if (
            not callable(function)
            or inspect.isgeneratorfunction(function)
            or inspect.isasyncgenfunction(function)
        ):
            raise UsageError(f"check takes a function that asserts, not {one_line(repr(function), 60)}.")
        self._function = function
        self.parameters = Parameters(function, "The check", "the output")
        if "output" in self.parameters.names:
            raise UsageError("The check must take the output as its first argument.")

    def check_ahead(self, row: CaseRow) -> None:
        """Raises UsageError if the row lacks a column. Only a reply can show its input and its context."""
        for own in [turn.arguments for turn in row.turns] + [{}] * (
            row.simulation is not None or not row.turns
        ):
            self.parameters.keywords({"input": None, "context": None, **row.parameters, **own})

    def run(
        self, replies: Iterable[Reply], pending: Pending, is_skip: Callable[[BaseException], bool]
    ) -> None:
        """Raises what the function raises for the first bad output, and fails that output's verdict."""
        for position, reply in enumerate(replies):
            try:
                self._run(reply)
            # What `pytest.fail` and `pytest.raises` raise is no Exception.
            except BaseException as error:
                if is_skip(error) or isinstance(error, KeyboardInterrupt):
                    raise
                if (verdict := pending.verdict) is not None:
                    # The checks on a whole conversation have no reply of their own.
                    outputs = [each for each in verdict.outputs if each.case.turn] or verdict.outputs
                    pending.result = _failed(verdict, outputs[position], error)
                if reply.place:
                    error.add_note(f"The check was given {reply.place}.")
                raise

    def _run(self, reply: Reply) -> None:
        columns = {"input": None, "context": None, **reply.columns}
        if reply.result.context is not None:
            columns["context"] = reply.result.context
        keywords = self.parameters.keywords(columns)
        outcome = self._function(_output(reply), **deepcopy(keywords))
        if inspect.isawaitable(outcome):
            outcome = USERS_LOOP.wait_for(outcome)
        # A lambda cannot assert, so it returns what it would have asserted.
        if outcome is not None and not outcome:
            raise AssertionError(f"The check returned {one_line(repr(outcome), 60)}.")


def _failed(verdict: Verdict, output: Verdict, error: BaseException) -> Verdict:
    """`verdict` with a failed check on one of its outputs, so that no report counts that output as passed."""
    if verdict.parts:
        parts = [_failed(part, output, error) for part in verdict.parts]
        # The check must hold for every sample, however few of them must pass the judge.
        return combine(verdict.case, parts, verdict.combined_by, len(verdict.samples))
    if verdict is not output:
        return verdict
    why = one_line(without_traces_of_keys(f"{type(error).__name__}: {error}", os.environ), 300)
    result = CheckResult(_CHECK, yes_no(0.0), Thresholds(), CODE, explanation=why)
    return replace(verdict, checks={**verdict.checks, OWN_CHECK: result}, by_rule=verdict.by_rule and "fail")


def _output(reply: Reply) -> Any:
    """The reply's text, or its data. The app's own dataclass or pydantic model stays what it is."""
    messages = as_turns(reply.result.output)
    if reply.data is not None and (messages or not isinstance(reply.data, Mapping)):
        return reply.data
    if messages is None:
        return deepcopy(reply.result.output)
    return "\n".join(each["content"] for each in messages if each["role"] == "assistant" and each["content"])

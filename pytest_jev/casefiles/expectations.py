"""Reads what a row, or one turn of it, expects: its claims, exact checks, thresholds and labels."""

from collections.abc import Mapping
from typing import Any

from pytest_jev import batteries
from pytest_jev.batteries.text_checks import TEXT_ARGUMENTS
from pytest_jev.casefiles import cells
from pytest_jev.casefiles.columns import Syntax, near_miss
from pytest_jev.casefiles.documents import UnquotedNumber, column_name
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import Label
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import one_line

CLAIMS = ("holds", "lacks")

_EXAMPLES = {"fields": '{"amount": 89}', "calls": '{"never": ["refund"]}'}
_SEPARATORS = ";|\n"


def read_checks(filled: Mapping[str, Any], *, is_csv: bool) -> dict[str, Any]:
    """The claims and exact checks among the `filled` columns. A CSV cell may hold several."""
    arguments: dict[str, Any] = {}
    for name in CLAIMS:
        claims = cells.as_list(filled.get(name), _SEPARATORS if is_csv else "")
        if claims and not cells.says_nothing(filled[name]):
            arguments[name] = claims
    for name in TEXT_ARGUMENTS:
        if name not in filled:
            continue
        texts = filled[name]
        if is_csv and isinstance(texts, str):
            # A regular expression may hold any of the other separators.
            texts = cells.as_list(texts, "\n") if name == "matches" else cells.as_texts(texts, _SEPARATORS)
        texts = texts if isinstance(texts, list) else [texts]
        if texts:
            arguments[name] = [str(text) if type(text) in (int, float) else text for text in texts]
    for name, example in _EXAMPLES.items():
        if name in filled and (given := cells.as_dict(filled[name], name, example)):
            arguments[name] = with_numbers(given)
    return arguments


def with_numbers(value: Any) -> Any:
    """Data that is to be compared, in which an unquoted 89.50 is a number. A text to look for stays one."""
    if isinstance(value, dict):
        return {
            name: each if name in (*CLAIMS, *TEXT_ARGUMENTS) else with_numbers(each)
            for name, each in value.items()
        }
    if isinstance(value, list):
        return list(map(with_numbers, value))
    return float(value) if isinstance(value, UnquotedNumber) else value


class Answers:
    """Reads `expect` and `labels`. `checks` has the name of each check that any row is asked, by its column.

    `label_columns` says the same for the columns that hold one check's labels.
    """

    def __init__(self, checks: Mapping[str, str], label_columns: Mapping[str, str], syntax: Syntax) -> None:
        self._checks = checks
        self._label_columns = label_columns
        self._expect_columns = {f"expect.{column}": name for column, name in checks.items()}
        self._syntax = syntax
        self.columns = [*label_columns, *self._expect_columns]
        self.unknown_labels: set[str] = set()

    def read(self, filled: Mapping[str, Any], battery: Battery) -> dict[str, Any]:
        found = {"expect": self._expect(filled, battery), "labels": self._labels(filled, battery)}
        return {name: value for name, value in found.items() if value}

    def _expect(self, filled: Mapping[str, Any], battery: Battery) -> dict[str, list[Label]]:
        written = {name: filled[column] for column, name in self._expect_columns.items() if column in filled}
        if "expect" in filled:
            for column, value in cells.as_dict(filled["expect"], "expect", '{"answered": false}').items():
                written[self._checks.get(column_name(column), column)] = value
        battery.require(written)
        expect = {}
        for name, value in written.items():
            answers = cells.unpack(value)
            answers = answers if isinstance(answers, list) else [answers]
            labels = (cells.as_label(answer, name, battery.checks[name]) for answer in answers)
            # A table gives every row the keys of all rows, with null where a row expects nothing.
            if acceptable := [label for label in labels if label is not None]:
                expect[name] = acceptable
        return expect

    def _labels(self, filled: Mapping[str, Any], battery: Battery) -> dict[str, Label]:
        written = [(name, filled[column]) for column, name in self._label_columns.items() if column in filled]
        if "labels" in filled:
            try:
                several = cells.as_dict(filled["labels"], "labels", '{"tone": "calm"}')
            except UsageError as error:
                advice = f"For one check's labels, pass {self._syntax.column('CHECK', 'labels')}."
                raise UsageError(f"{error} {advice}") from None
            written += [(self._check_named(column), value) for column, value in several.items()]
        labels: dict[str, Label] = {}
        for name, value in written:
            if name not in battery.checks:
                self.unknown_labels.add(name)
                continue
            label = cells.as_label(value, name, battery.checks[name])
            if label is not None and labels.setdefault(name, label) != label:
                raise UsageError(f"{name} has two labels, {labels[name]!r} and {label!r}. Keep one.")
        return labels

    def _check_named(self, column: str) -> str:
        if column_name(column) in self._checks:
            return self._checks[column_name(column)]
        meant = None if column in self.unknown_labels else near_miss(column_name(column), self._checks)
        if meant:
            raise UsageError(f"labels names {column!r}, which is no check. Did you mean {meant!r}?")
        return column


def built_in_battery(name: str) -> Battery:
    known = [each for each in batteries.__all__ if isinstance(getattr(batteries, each), Battery)]
    if name.upper() not in known:
        raise UsageError(
            f"There is no built-in battery {one_line(name, 60)!r}. {suggest(name.upper(), known)}"
        )
    battery: Battery = getattr(batteries, name.upper())
    return battery

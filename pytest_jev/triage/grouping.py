"""Groups failures by their signature, and asks the judge once for each group.

A signature is a failure's `Excerpt`, with whatever varies masked. With its values hidden, it is all that the
judge reads. It is the same in every run, so recordings and decisions are found again.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pytest_jev.batteries.triage import TRIAGE
from pytest_jev.core.run import Entry
from pytest_jev.core.text import one_line
from pytest_jev.engine.arguments import Job, make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.reports.triage import Group
from pytest_jev.triage.excerpt import Excerpt, excerpt_of, plain_text
from pytest_jev.triage.junit import FailedTest
from pytest_jev.triage.masking import masked
from pytest_jev.triage.secrets import Secrets
from pytest_jev.triage.values import without_parameter_values, without_values

_WIDTH = 500
# A failed assertion or exit code does not name its cause, so the test's logged errors join the signature.
_UNEXPLAINED = re.compile(r"assert|expect|\bwant|exit (?:status|code)", re.IGNORECASE)
_QUOTED = re.compile(r"""(['"])([^'"]{1,200})\1""")
# A message made of these alone says that two values differ, and nothing of what they are.
_EMPTY_WORDS = re.compile(
    r"(?<![\w.])[\w.]{0,80}(?:Assertion\w{0,20}|ComparisonFailure)|<\w{1,12}>|expect\(received\)\S{0,60}|Object\.is"
    r"|\b(?:assert|error|fail(?:ed|ure)?|expected|received|actual|got|want|but|was|is|not|in|to|be|equal(?:ity)?"
    r"|true|false|none|null|nil|undefined|the|test|with|no|message)\b",
    re.IGNORECASE,
)


def grouped(failures: Iterable[FailedTest], secrets: Secrets, *, show_values: bool = False) -> list[Group]:
    """The groups, largest first. With `show_values`, their examples keep the values; signatures never do.

    A test that passed on a rerun is no failure, but shows that its group is flaky.
    """
    groups: dict[tuple[str, ...], Group] = {}
    for failure in failures:
        test = secrets.hide_in_name(plain_text(failure.test))
        excerpt = excerpt_of(failure, secrets)
        # The values tell KeyError: 'price' from KeyError: 'name', so they are hidden only after grouping.
        signature = _signature(test, excerpt)
        if signature not in groups:
            groups[signature] = Group("\n".join(dict.fromkeys(_display_lines(signature, show_values=False))))
        group = groups[signature]
        if not (group.tests or failure.recovered):
            group.example = _display_lines(_example(excerpt), show_values=show_values)
        tests = group.recovered if failure.recovered else group.tests
        tests.append(test if show_values else without_parameter_values(test))
    failing = (group for group in groups.values() if group.tests)
    return sorted(failing, key=lambda group: (-len(group.tests), group.signature))


def _signature(test: str, excerpt: Excerpt) -> tuple[str, ...]:
    """The message, and then each further line, with whatever varies masked."""
    name, _, parameters = test.partition("[")
    message = "\n".join(masked(_without_parameters(line, parameters)) for line in excerpt.message)
    says_nothing = not any(map(str.isalnum, _EMPTY_WORDS.sub("", message)))
    place, parts = excerpt.place, [message]
    if place.file and not place.in_test:
        parts.append(masked(f"Raised in {place}"))
    elif says_nothing:
        # Two tests that both fail with `assert 1 == 2` are unrelated, so the test's name joins the signature.
        parts.append(masked(f"In the test {name.rpartition('::')[2]}"))
        if place.code.startswith("assert"):
            parts.append(masked(place.code))
    elif place.file:
        parts.append("Raised in the test's own code")
    if says_nothing or _UNEXPLAINED.search(message):
        parts += (f"Logged: {masked(line)}" for line in excerpt.logged)
    return tuple(parts)


def _without_parameters(line: str, parameters: str) -> str:
    """A parametrized test that fails on each of its values fails for one reason."""
    listed = f"-{parameters.removesuffix(']')}-"
    return _QUOTED.sub(lambda found: "<parameter>" if f"-{found[2]}-" in listed else found[0], line)


def _example(excerpt: Excerpt) -> list[str]:
    place = [f"at {excerpt.place}"] if excerpt.place.file else []
    return ["\n".join(excerpt.message), *place, *(f"logged: {line}" for line in excerpt.logged)]


def _display_lines(parts: Sequence[str], *, show_values: bool) -> list[str]:
    """The lines of `parts`. A long one keeps both ends, since a wrapped error ends in its cause."""
    lines = "\n".join(parts if show_values else map(without_values, parts)).split("\n")
    return [line if len(line) <= _WIDTH else f"{line[: _WIDTH - 205]} ... {line[-200:]}" for line in lines]


def classify(groups: list[Group], engine: Engine, add: Callable[[Entry], object]) -> None:
    """Asks the judge about each group, and hands each entry to `add` as it comes."""

    def keep(position: int, entry: Entry) -> None:
        entry.test = groups[position].tests[0]
        entry.asserted = False
        groups[position].entry = entry
        add(entry)

    engine.judge_all(map(_job, groups), keep)


def _job(group: Group) -> Job:
    job = make_job(group.signature, {"battery": TRIAGE, "tags": TRIAGE.name}, "")
    name = one_line(group.signature.partition("\n")[0], 80)
    return job._replace(case=replace(job.case, id=f"{name} ({job.case.key[:6]})"))

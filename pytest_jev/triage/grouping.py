"""Groups failures by their signature, and asks the judge once for each group.

A signature comes from the part of a log that matters: what went wrong, where, and what was logged about it.
The tracebacks of Python, Java, JavaScript, C# and Go are read.

The signature, with its values hidden, is all that the judge reads. It does not depend on the run or on which
tests are in the group, so recordings and decisions are found again.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pytest_jev.batteries.triage import TRIAGE
from pytest_jev.core.run import Entry
from pytest_jev.core.text import one_line
from pytest_jev.engine.arguments import Job, make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.reports.triage import Group
from pytest_jev.triage.hiding import Secrets, masked, without_parameter_values, without_values
from pytest_jev.triage.junit import Failure

_WIDTH = 500
# A failure of this kind does not say why by itself, so what the test logged is added.
_UNEXPLAINED = re.compile(r"assert|expect|\bwant|exit (?:status|code)", re.IGNORECASE)
_QUOTED = re.compile(r"""(['"])([^'"]{1,200})\1""")
# A message made of these alone says that two values differ, and nothing of what they are.
_EMPTY_WORDS = re.compile(
    r"(?<![\w.])[\w.]{0,80}(?:Assertion\w{0,20}|ComparisonFailure)|<\w{1,12}>|expect\(received\)\S{0,60}|Object\.is"
    r"|\b(?:assert|error|fail(?:ed|ure)?|expected|received|actual|got|want|but|was|is|not|in|to|be|equal(?:ity)?"
    r"|true|false|none|null|nil|undefined|the|test|with|no|message)\b",
    re.IGNORECASE,
)

_MOST_LINES = 12
"""A message of more lines is cut down to its ends and the lines that speak of trouble."""
_SEARCHED_LINES = 200
_LONGEST_LINE = 10_000
_LONGEST_FRAME = 1000

# pytest writes the escape character into XML as #x1B, and go-junit-report as U+FFFD.
_COLOUR = re.compile(r"(?:\x1b|#x1B|\ufffd)\[[0-9;]{0,30}[A-Za-z]")
# JUnit brackets the part in which two strings differ, which may be the middle of a secret.
_DIFFERENCE = re.compile(
    r"(?:(?<=expected:<)|(?<=was:<))(?!\[[^\[\]\n]*+\]>)([^\[\]<>\n]*+)\[([^\[\]\n]*+)\]"
)
_TROUBLE = re.compile(
    "err|exception|fail|fatal|critical|panic|caused by|refused|denied|timeout|timed out|cannot|can't"
    "|could not|unable|not found|no such|no space|missing|invalid|undefined|killed|out of memory|deadlock"
    "|expect|received|want|assert"
)
_ERROR = re.compile(r"ERROR|FATAL|CRITICAL|SEVERE|Error\b|Exception\b|error\b|fatal\b|panic\b")
_PYTEST_SAYS = re.compile(r"\nE {3}(.*)")
# go-junit-report gives every failure the first of these messages, and Playwright the second.
_EMPTY_MESSAGE = re.compile(r"Failed$|(?:FAILURE: )?\S+\.[cm]?[jt]sx?:\d+:\d+ ")

_PYTHON_FRAME = re.compile(
    r' *+File "(?P<native>[^"]++)", line \d|(?P<file>(?:\w:)?[^\s:][^:]*\.py):\d++:(?: in \S+| [\w.]*)?$'
)
_AT_FRAME = re.compile(
    r"\s++at (?:async |new )?(?:(?P<function>[^(]*+)\((?:[^()]*+\) in )?)?"
    r"(?P<file>[^()]*?)(?::(?:line )?\d++){0,2}\)?(?: ~?\[.*| \{)?$"
)
_GO_FRAME = re.compile(r"\s*+(?P<file>\S+\.go):\d++(?: \+0x\w+|(?<=\d):(?: (?P<message>.*))?)?$")
# A runner's own lines. Many name the test, and so would split a group.
_CLUTTER = re.compile(
    r"\s*+(?:\.\.\. \d+ (?:more|common)|(?:> *+)?\d++ \||Traceback \(most|Exception Group Traceback"
    r"|During handling of|The above exception|goroutine \d|=== (?:RUN|CONT|PAUSE|NAME)|--- FAIL|Error Trace:"
    r"|Test: {2}|\[gw\d+\] |created by |-++ \d++ -++$|[\W_]*+$"
    # Playwright
    r"|(?:\[[^\]]*+\] \u203a )?\S+:\d++:\d++ \u203a |Retry #\d|Error Context: |attachment #\d"
    r"|\S*test-results[/\\]|Usage:$|npx playwright "
    # Bazel
    r"|(?:Running|Executing tests from) @*//|Generated test\.log|exec \$\{PAGER)"
)
_GROUP_MARGIN = re.compile(r"^ *+(?:\| ?|\+(?:-\+)? ?)", re.MULTILINE)
_LIBRARY = re.compile(
    r"(?:site|dist)-packages|node_modules|[/\\]lib[/\\]python|[/\\]Lib[/\\]|^<|^node:|/pkg/mod/"
    r"|/src/(?:runtime|testing)/|^(?:java|javax|jdk|sun|kotlin|junit|System|Xunit|NUnit)\."
    r"|^org\.(?:junit|testng|assertj|hamcrest|mockito|apache|springframework)\."
)
_TEST_FILE = re.compile(
    r"(?:^|/)(?:test_[^/]*|Test[^/]*|[^/]*(?:_test|[._]spec|\.test|Tests?|IT))\.\w+$|__tests__/"
)


class Place(NamedTuple):
    """The innermost frame that is the project's own."""

    file: str = ""
    code: str = ""
    """The frame's line of source, or else its function."""

    @property
    def in_test(self) -> bool:
        return bool(_TEST_FILE.search(self.file))

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


class Excerpt(NamedTuple):
    """A failure in a few lines. Its secrets are hidden, but not yet its values."""

    message: list[str]
    place: Place
    logged: list[str]
    """The last errors that the test printed or logged."""


def grouped(failures: Iterable[Failure], secrets: Secrets, *, show_values: bool = False) -> list[Group]:
    """The groups, largest first. With `show_values`, their examples keep the values; signatures never do.

    A test that passed on a rerun is no failure, but shows that its group is flaky.
    """
    groups: dict[tuple[str, ...], Group] = {}
    for failure in failures:
        test = secrets.hide_in_name(plain(failure.test))
        excerpt = excerpt_of(failure, secrets)
        # The values tell KeyError: 'price' from KeyError: 'name', so they are hidden only after grouping.
        signature = _signature(test, excerpt)
        if signature not in groups:
            groups[signature] = Group("\n".join(dict.fromkeys(_shown(signature, show_values=False))))
        group = groups[signature]
        if not (group.tests or failure.recovered):
            group.example = _shown(_example(excerpt), show_values=show_values)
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
        # Two tests that both found 1 where they wanted 2 have nothing in common.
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


def _shown(parts: Sequence[str], *, show_values: bool) -> list[str]:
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


def excerpt_of(failure: Failure, secrets: Secrets) -> Excerpt:
    texts = failure.message, failure.log, failure.output
    message, log, output = (_short_lines(secrets.hide_known(plain(text))) for text in texts)
    lines, place = _without_frames(log)
    first = message.strip().partition("\n")[0]
    if said_by_pytest := _PYTEST_SAYS.findall(f"\n{log}"):
        lines = said_by_pytest
    elif not _EMPTY_MESSAGE.match(first) and (first not in log or not lines):
        lines = [*_without_frames(message)[0], *(line for line in lines if line not in first)]
    chosen = (
        _shortened(_without_explanation(lines), secrets)
        or _shortened(_without_frames(output)[0], secrets)
        or ["The test failed with no message."]
    )
    errors = (line for line in output.split("\n") if _ERROR.search(line) and "[[ATTACHMENT|" not in line)
    last_errors = _deduplicated(errors)[-_SEARCHED_LINES:]
    logged = _first_of_each_kind(map(secrets.hide_in_line, reversed(last_errors)), 3)
    place = Place(*map(secrets.hide_in_line, place))
    return Excerpt(chosen, place, [line for line in reversed(logged) if line not in chosen])


def plain(text: str) -> str:
    """The text without colours, which may stand inside a secret, and with nothing that cannot be sent."""
    if "\x1b" in text or "#x1B" in text or "\ufffd" in text:
        text = _COLOUR.sub("", text)
    if "expected:<" in text:
        text = _DIFFERENCE.sub(r"\1\2", text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else text.encode(errors="replace").decode()


def _short_lines(text: str) -> str:
    """Keeps only the start of a huge line. Its end could be part of a value whose opening quote is gone."""
    if len(text) <= _LONGEST_LINE:
        return text
    lines = text.split("\n")
    return "\n".join(line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE // 2] for line in lines)


def _without_frames(log: str) -> tuple[list[str], Place]:
    """The lines of a log that are no part of a traceback, and where the traceback ends."""
    if "Exception Group Traceback" in log:
        log = _GROUP_MARGIN.sub("", log)
    kept: list[str] = []
    place = Place()
    marked_source = ""
    frame_margin = None
    frame_is_own = False
    for line in log.split("\n"):
        if len(line) > _LONGEST_FRAME:
            kept.append(line)
        elif (".py:" in line or 'File "' in line) and (frame := _PYTHON_FRAME.match(line)):
            # Python lists the innermost frame last. pytest's long style has marked its source already.
            file = frame["native"] or frame["file"]
            frame_margin = _margin(line)
            frame_is_own = not _LIBRARY.search(file)
            if frame_is_own:
                place = Place(file, marked_source)
            marked_source = ""
        elif line.startswith(">   "):
            marked_source = line[1:].strip()
        elif frame_margin is not None and _margin(line) > frame_margin:
            if frame_is_own and not place.code:
                place = Place(place.file, line.strip())
        elif other := _other_frame(line, kept):
            if not place.file and "." in other.file and not any(map(_LIBRARY.search, other)):
                place = other
        elif not _CLUTTER.match(line):
            frame_margin = None
            kept.append(line)
    file = place.file.replace("\\", "/")
    # Where the project is checked out differs from one machine to the next.
    if re.match(r"/|\.\./|\w+:/", file):
        file = file.rpartition("/")[2]
    return kept, Place(file, place.code)


def _other_frame(line: str, kept: list[str]) -> Place | None:
    """Go spreads a frame over two lines, and starts a test's message with one, so `kept` may change."""
    is_like_frame = "at " in line and ("." in line or "<" in line or "node:" in line)
    if is_like_frame and (frame := _AT_FRAME.match(line)):
        return Place(frame["file"], (frame["function"] or "").strip())
    frame = _GO_FRAME.match(line) if ".go:" in line else None
    if frame is None:
        return None
    if frame["message"] is not None:
        kept.append(frame["message"])
    elif kept and kept[-1].endswith(")") and not line.endswith(":"):
        return Place(frame["file"], kept.pop().rpartition("(")[0])
    return Place(frame["file"])


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())


def _without_explanation(lines: list[str]) -> Iterator[str]:
    """Drops the diff that pytest indents under a failed `assert`. It differs with each value and with -v."""
    assert_margin = None
    for line in lines:
        text = line.lstrip()
        if not text or (assert_margin is not None and _margin(line) > assert_margin):
            continue
        is_assert = text.startswith(("assert ", "AssertionError: assert "))
        assert_margin = _margin(line) if is_assert else None
        yield text.removeprefix("AssertionError: ") if is_assert else text


def _shortened(all_lines: Iterable[str], secrets: Secrets) -> list[str]:
    lines = _deduplicated(all_lines)
    if len(lines) > _MOST_LINES:
        trouble = [line for line in lines[1:-1] if _TROUBLE.search(line.lower())]
        chosen = {lines[0], lines[-1]} if trouble else {*lines[:3], *lines[-3:]}
        # Harmless lines speak of trouble too, as in "0 failed". Those that report an error come first.
        for pool in (list(filter(_ERROR.search, trouble)), trouble):
            for end in (pool[:_SEARCHED_LINES], pool[-_SEARCHED_LINES:][::-1]):
                others = (line for line in end if line not in chosen)
                chosen.update(_first_of_each_kind(others, min(4, _MOST_LINES - len(chosen))))
        lines = [line for line in lines if line in chosen]
    return _first_of_each_kind(map(secrets.hide_in_line, lines), _MOST_LINES)


def _deduplicated(lines: Iterable[str]) -> list[str]:
    """Drops the lines that repeat an earlier one but for its digits. This is quick enough for any log."""
    found: dict[bytes, str] = {}
    for line in filter(None, map(str.strip, lines)):
        found.setdefault(line.encode().translate(None, b"0123456789"), line)
    return list(found.values())


def _first_of_each_kind(lines: Iterable[str], most: int) -> list[str]:
    found: dict[str, str] = {}
    for line in lines:
        if len(found) >= most:
            break
        found.setdefault(masked(line), line)
    return list(found.values())

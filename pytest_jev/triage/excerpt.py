"""The part of a log that matters: what went wrong, where, and what was logged about it.

It reads the tracebacks of Python, Java, JavaScript, C# and Go.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pytest_jev.triage.hiding import Secrets, masked
from pytest_jev.triage.junit import Failure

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

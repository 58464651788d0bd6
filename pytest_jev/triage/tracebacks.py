"""Separates a log's traceback from its other lines. It reads those of Python, Java, JavaScript, C# and Go."""

import re
from typing import NamedTuple

_LONGEST_FRAME = 1000

_PYTHON_FRAME = re.compile(
    r' *+File "(?P<native>[^"]++)", line \d|(?P<file>(?:\w:)?[^\s:][^:]*\.py):\d++:(?: in \S+| [\w.]*)?$'
)
_AT_FRAME = re.compile(
    r"\s++at (?:async |new )?(?:(?P<function>[^(]*+)\((?:[^()]*+\) in )?)?"
    r"(?P<file>[^()]*?)(?::(?:line )?\d++){0,2}\)?(?: ~?\[.*| \{)?$"
)
_GO_FRAME = re.compile(r"\s*+(?P<file>\S+\.go):\d++(?: \+0x\w+|(?<=\d):(?: (?P<message>.*))?)?$")
# Lines that a test runner adds. They are dropped, since many name the test and so would split a group.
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


def without_frames(log: str) -> tuple[list[str], Place]:
    """The lines of a log that are no part of a traceback, and where the traceback ends."""
    if "Exception Group Traceback" in log:
        log = _GROUP_MARGIN.sub("", log)
    kept: list[str] = []
    place = Place()
    marked_source = ""
    frame_indent = None
    frame_is_own = False
    for line in log.split("\n"):
        if len(line) > _LONGEST_FRAME:
            kept.append(line)
        elif (".py:" in line or 'File "' in line) and (frame := _PYTHON_FRAME.match(line)):
            # Python lists the innermost frame last. pytest's long style has marked its source already.
            file = frame["native"] or frame["file"]
            frame_indent = indent_of(line)
            frame_is_own = not _LIBRARY.search(file)
            if frame_is_own:
                place = Place(file, marked_source)
            marked_source = ""
        elif line.startswith(">   "):
            marked_source = line[1:].strip()
        elif frame_indent is not None and indent_of(line) > frame_indent:
            if frame_is_own and not place.code:
                place = Place(place.file, line.strip())
        elif other := _other_frame(line, kept):
            if not place.file and "." in other.file and not any(map(_LIBRARY.search, other)):
                place = other
        elif not _CLUTTER.match(line):
            frame_indent = None
            kept.append(line)
    file = place.file.replace("\\", "/")
    # Where the project is checked out differs from one machine to the next.
    if re.match(r"/|\.\./|\w+:/", file):
        file = file.rpartition("/")[2]
    return kept, Place(file, place.code)


def _other_frame(line: str, kept: list[str]) -> Place | None:
    """The place of a frame in a language other than Python, or None if the line is no frame.

    For Go this changes `kept`: a frame's function is on the line before, and a message follows its frame.
    """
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


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())

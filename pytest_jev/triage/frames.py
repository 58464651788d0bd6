"""Tells a log's messages from its tracebacks, in Python, Java, JavaScript, C# and Go."""

import re
from typing import NamedTuple

_LONGEST_FRAME = 1000
_PYTHON = re.compile(
    r' *+File "(?P<native>[^"]++)", line \d|(?P<file>(?:\w:)?[^\s:][^:]*\.py):\d++:(?: in \S+| [\w.]*)?$'
)
_AT = re.compile(
    r"\s++at (?:async |new )?(?:(?P<function>[^(]*+)\((?:[^()]*+\) in )?)?"
    r"(?P<file>[^()]*?)(?::(?:line )?\d++){0,2}\)?(?: ~?\[.*)?$"
)
_GO = re.compile(r"\s*+(?P<file>\S+\.go):\d++(?: \+0x\w+|(?<=\d):(?: (?P<said>.*))?)?$")
_CLUTTER = re.compile(
    r"\s*+(?:\.\.\. \d+ (?:more|common)|(?:> *+)?\d++ \||Traceback \(most|Exception Group Traceback"
    r"|During handling of|The above exception|goroutine \d|=== (?:RUN|CONT|PAUSE|NAME)|--- FAIL|Error Trace:"
    r"|Test: {2}|\[gw\d+\] |created by |-++ \d++ -++$|[\W_]*+$)"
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
    """Its line of source, or else its function."""

    @property
    def in_test(self) -> bool:
        return bool(_TEST_FILE.search(self.file))

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


def without_frames(log: str) -> tuple[list[str], Place]:
    if "Exception Group Traceback" in log:
        log = _GROUP_MARGIN.sub("", log)
    kept: list[str] = []
    place, marked = Place(), ""
    source_margin, own = None, False
    for line in log.split("\n"):
        if len(line) > _LONGEST_FRAME:
            kept.append(line)
        elif (".py:" in line or 'File "' in line) and (frame := _PYTHON.match(line)):
            # Python lists the innermost frame last. pytest's long style has marked its source already.
            file, source_margin = frame["native"] or frame["file"], _margin(line)
            if own := not _LIBRARY.search(file):
                place = Place(file, marked)
            marked = ""
        elif line.startswith(">   "):
            marked = line[1:].strip()
        elif source_margin is not None and _margin(line) > source_margin:
            place = Place(place.file, line.strip()) if own and not place.code else place
        elif other := _other_frame(line, kept):
            if not place.file and "." in other.file and not any(map(_LIBRARY.search, other)):
                place = other
        elif not _CLUTTER.match(line):
            source_margin = None
            kept.append(line)
    file = place.file.replace("\\", "/")
    # Where the project is checked out differs from one machine to the next.
    return kept, Place(file.rpartition("/")[2] if re.match(r"/|\.\./|\w+:/", file) else file, place.code)


def _other_frame(line: str, kept: list[str]) -> Place | None:
    """Go spreads a frame over two lines, and starts a test's message with one, so `kept` may change."""
    if "at " in line and ("." in line or "<" in line) and (frame := _AT.match(line)):
        return Place(frame["file"], (frame["function"] or "").strip())
    if ".go:" not in line or not (frame := _GO.match(line)):
        return None
    if frame["said"] is not None:
        kept.append(frame["said"])
    elif kept and kept[-1].endswith(")") and not line.endswith(":"):
        return Place(frame["file"], kept.pop().rpartition("(")[0])
    return Place(frame["file"])


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())

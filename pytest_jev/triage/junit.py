"""Failures from JUnit XML, as pytest, Surefire, Jest, Playwright, Bazel, Go's tools and others write it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple
from xml.etree.ElementTree import Element, ParseError

from pytest_jev.core.errors import UsageError

MAX_BYTES = 500_000_000
_SUITES = ("testsuites", "testsuite")
_FAILED = ("failure", "error")
# Surefire's names for a failed try of a test that passed in the end.
_RECOVERED = ("flakyFailure", "flakyError")
# XML allows no control character, but Mocha and others write the colour codes of a log as they are.
_CONTROL = re.compile(
    rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0*(?i:[0-8bcef]|1[0-9a-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));"
)


class FailedTest(NamedTuple):
    """A failed test as its runner reported it."""

    test: str
    message: str
    log: str
    """The traceback, or whatever else the runner says about the failure."""
    output: str = ""
    """What the test printed or logged."""
    recovered: bool = False
    """Whether the test passed when it was run again."""


class NotJUnitError(UsageError):
    """The file is XML of another kind, such as the summary that Maven writes beside its reports."""


def read_junit(path: Path) -> list[FailedTest]:
    """The failures in one report. Tests that passed are dropped as they are read."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import iterparse

    try:
        size = path.stat().st_size
        if size > MAX_BYTES:
            raise UsageError(f"{path} has {size:,} bytes; the limit is {MAX_BYTES:,}. Split the report.")
        with path.open("rb") as file:
            return list(_failures(iterparse(_WithoutControls(file), ("start", "end")), path))
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}. Name the runner's XML files.") from None
    except DefusedXmlException:
        raise UsageError(
            f"{path} declares XML entities, which a test report never needs and which can exhaust memory. "
            "Remove its DOCTYPE."
        ) from None
    except (ParseError, ValueError, LookupError) as error:
        cut_short = str(error).startswith(("no element found", "unclosed"))
        cause = "Was the test run cut short?" if cut_short else "Is it in the encoding that it declares?"
        raise UsageError(f"{path} is damaged, or is not XML ({error}). {cause}") from None


class _WithoutControls:
    """A file for the XML parser, with each control character spelt as pytest spells it: #x1B."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._is_utf16 = b"\0" in file.peek(4)[:4]  # type: ignore[attr-defined]
        self._size = 1 << 20
        self._held = b""

    def read(self, _size: int = -1) -> bytes:
        # expat parses an unfinished attribute again after each read. For a huge attribute that would take
        # quadratic time, so the size of a read doubles while no new tag comes.
        fresh = self._file.read(self._size)
        if b"<" not in fresh:
            self._size *= 2
        if self._is_utf16:
            return fresh
        data = self._held + fresh
        # A reference such as &#x1B; may be split between two pieces.
        cut = data.rfind(b"&", max(1, len(data) - 10)) if fresh else -1
        data, self._held = (data, b"") if cut < 0 else (data[:cut], data[cut:])
        return _CONTROL.sub(_spelt_out, data)


def _spelt_out(control: re.Match[bytes]) -> bytes:
    return b"#x1B" if control[0].lower().endswith((b"\x1b", b"1b;", b"27;")) else b" "


def _failures(events: Iterator[tuple[str, Element]], path: Path) -> Iterator[FailedTest]:
    open_suites: list[_Suite] = []
    for event, element in events:
        if event == "start":
            element.tag = element.tag.rpartition("}")[2]
            if element.tag in _SUITES:
                open_suites.append(_Suite())
            elif not open_suites:
                tag = element.tag[:40]
                raise NotJUnitError(f"{path} is not a JUnit report: it starts with <{tag}>, not <testsuite>.")
        elif element.tag == "testcase":
            open_suites[-1].add(element)
            element.clear()
        elif element.tag in _SUITES:
            yield from open_suites.pop().finish(element)
            element.clear()


class _Suite:
    """Holds a suite's failures until it ends, because what follows a failure can change its meaning."""

    def __init__(self) -> None:
        self._failures: list[FailedTest] = []
        self._passed: set[str] = set()
        self._tests = 0

    def add(self, case: Element) -> None:
        self._tests += 1
        skipped = case.find("skipped")
        # Node runs a `todo` test, and expects it to fail.
        if skipped is not None and skipped.get("type") == "todo":
            return
        failures = _results(case)
        self._failures += failures
        if not failures and skipped is None:
            self._passed.add(_name(case))

    def finish(self, suite: Element) -> Iterator[FailedTest]:
        # A suite that failed before any test ran holds the error itself.
        yield from _results(suite)
        printed = _printed(suite)
        parents = {failure.test.rpartition("/")[0] for failure in self._failures}
        for failure in self._failures:
            if "--- FAIL: " in failure.log:
                # Go fails a test whenever one of its subtests fails, and lists a rerun under the same name.
                # Elsewhere, two tests may simply share a name.
                if failure.test in parents and ".go:" not in failure.log:
                    continue
                failure = failure._replace(recovered=failure.test in self._passed)
            elif not (failure.log.strip() or failure.output.strip()) and self._tests == 1:
                # Bazel makes a suite of each test, and puts the log under the suite.
                failure = failure._replace(log=printed)
            yield failure


def _results(case: Element) -> list[FailedTest]:
    """Each failure and error of a test, such as a failed assertion and then a failed teardown."""
    results = [child for child in case if child.tag in _FAILED]
    results = results or [child for child in case if child.tag in _RECOVERED][:1]
    failures = []
    for result in results:
        message, kind = result.get("message", ""), result.get("type", "")
        if kind == "subtestsFailed":
            continue
        log = result.findtext("stackTrace") or result.text or ""
        if kind not in message and kind not in log:
            message = f"{kind}: {message}".rstrip(": ")
        failures.append(
            FailedTest(_name(case), message, log, _printed(case, result), result.tag in _RECOVERED)
        )
    return failures


def _name(case: Element) -> str:
    name, owner = case.get("name", "").strip(), case.get("classname", "").strip()
    # Jest repeats the name as the class.
    if owner and name and owner != name:
        return f"{owner}::{name}"
    return name or owner or "(no name)"


def _printed(*elements: Element) -> str:
    streams = (
        each for tag in ("system-out", "system-err") for owner in elements for each in owner.findall(tag)
    )
    return "\n".join(stream.text or "" for stream in streams)

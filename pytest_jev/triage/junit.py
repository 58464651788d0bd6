"""Failures from JUnit XML, as pytest, Surefire, Jest, go-junit-report and others write it."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from pytest_jev.core.errors import UsageError
from pytest_jev.triage.failure import Failure

MAX_BYTES = 500_000_000
_SUITES = ("testsuites", "testsuite")
_FAILED = ("failure", "error")
# Surefire's names for a failed try of a test that passed in the end.
_RECOVERED = ("flakyFailure", "flakyError")


def read_junit(path: Path) -> Iterator[Failure]:
    """One test case at a time, so that a large file is never in memory whole."""
    try:
        if (size := path.stat().st_size) > MAX_BYTES:
            raise UsageError(f"{path} has {size:,} bytes; the limit is {MAX_BYTES:,}. Split the report.")
        with path.open("rb") as file:
            yield from _failures(iterparse(file, ("start", "end")), path)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}. Name the runner's XML files.") from None
    except DefusedXmlException:
        raise UsageError(
            f"{path} declares XML entities, which a test report never needs and which can exhaust memory. "
            "Remove its DOCTYPE."
        ) from None
    except (ParseError, ValueError, LookupError) as error:
        raise UsageError(
            f"{path} is damaged, or is not XML ({error}). Was the test run cut short? Write the report again."
        ) from None


def _failures(events: Iterator[tuple[str, Element]], path: Path) -> Iterator[Failure]:
    parents: list[Element] = []
    for event, element in events:
        if event == "start":
            element.tag = element.tag.rpartition("}")[2]
            if not parents and element.tag not in _SUITES:
                raise UsageError(
                    f"{path} is not a JUnit report: it starts with <{element.tag[:40]}>, not <testsuite>."
                )
            parents.append(element)
            continue
        parents.pop()
        # A suite that failed before any test ran may hold the error itself.
        if element.tag in ("testcase", *_SUITES):
            if failure := _failure(element):
                yield failure
            element.clear()


def _failure(case: Element) -> Failure | None:
    found = [child for tags in (_FAILED, _RECOVERED) for child in case if child.tag in tags]
    if not found:
        return None
    first = found[0]
    name, owner = case.get("name", "").strip(), case.get("classname", "").strip()
    # Jest repeats the name as the class.
    test = f"{owner}::{name}" if owner and name and owner != name else name or owner or "(no name)"
    log = first.findtext("stackTrace") or first.text or ""
    streams = (
        each for tag in ("system-out", "system-err") for each in (*case.findall(tag), *first.findall(tag))
    )
    output = "\n".join(stream.text or "" for stream in streams)
    message, kind = first.get("message", ""), first.get("type", "")
    if kind not in message and kind not in log:
        message = f"{kind}: {message}".rstrip(": ")
    return Failure(test, message, log, output, first.tag in _RECOVERED)

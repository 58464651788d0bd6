"""The telling part of a log: what went wrong, where, and what was logged about it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pytest_jev.triage.failure import Failure
from pytest_jev.triage.frames import Place, without_frames
from pytest_jev.triage.masks import masked
from pytest_jev.triage.secrets import Secrets

LINES = 12
"""A message of more lines is cut down to its ends and the lines that speak of trouble."""
_SEARCHED = 200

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


class Excerpt(NamedTuple):
    """No part holds a secret."""

    said: list[str]
    place: Place
    logged: list[str]


def telling(failure: Failure, secrets: Secrets) -> Excerpt:
    message, log, output = (secrets.whole(plain(text)) for text in failure[1:4])
    lines, place = without_frames(log)
    first = message.strip().partition("\n")[0]
    if said_by_pytest := _PYTEST_SAYS.findall(f"\n{log}"):
        lines = said_by_pytest
    # go-junit-report gives every failure the message "Failed".
    elif first != "Failed" and (first not in log or not lines):
        lines = [*without_frames(message)[0], *(line for line in lines if line not in first)]
    said = (
        _shortened(_without_explanation(lines), secrets)
        or _shortened(without_frames(output)[0], secrets)
        or ["The test failed with no message."]
    )
    errors = _unalike(filter(_ERROR.search, output.split("\n")))[: -_SEARCHED - 1 : -1]
    logged = _first_of_each_kind(map(secrets.line, errors), 3)[::-1]
    return Excerpt(said, Place(*map(secrets.line, place)), [line for line in logged if line not in said])


def plain(text: str) -> str:
    """Without colours, which may stand in the middle of a secret, and with nothing that cannot be sent."""
    if "\x1b" in text or "#x1B" in text or "\ufffd" in text:
        text = _COLOUR.sub("", text)
    if "expected:<" in text:
        text = _DIFFERENCE.sub(r"\1\2", text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else text.encode(errors="replace").decode()


def _without_explanation(lines: list[str]) -> Iterator[str]:
    """Under a failed `assert`, pytest indents a diff. That differs with each value and with -v."""
    margin = None
    for line in lines:
        text = line.lstrip()
        if text and (margin is None or len(line) - len(text) <= margin):
            asserts = text.startswith(("assert ", "AssertionError: assert "))
            margin = len(line) - len(text) if asserts else None
            yield text.removeprefix("AssertionError: ") if asserts else text


def _shortened(given: Iterable[str], secrets: Secrets) -> list[str]:
    lines = _unalike(given)
    if len(lines) > LINES:
        trouble = [line for line in lines[1:-1] if _TROUBLE.search(line.lower())]
        chosen = {lines[0], lines[-1]} if trouble else {*lines[:3], *lines[-3:]}
        # Harmless lines speak of trouble too, as in "0 failed". Those that report an error come first.
        for pool in (list(filter(_ERROR.search, trouble)), trouble):
            for side in (pool[:_SEARCHED], pool[: -_SEARCHED - 1 : -1]):
                others = (line for line in side if line not in chosen)
                chosen.update(_first_of_each_kind(others, min(4, LINES - len(chosen))))
        lines = [line for line in lines if line in chosen]
    return _first_of_each_kind(map(secrets.line, lines), LINES)


def _unalike(lines: Iterable[str]) -> list[str]:
    """Without the lines that repeat an earlier one but for its digits. This is quick enough for any log."""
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

"""Cuts a failed test's log down to what went wrong, where, and what was logged about it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pytest_jev.triage.junit import FailedTest
from pytest_jev.triage.masking import masked
from pytest_jev.triage.secrets import Secrets
from pytest_jev.triage.tracebacks import Place, indent_of, without_frames

_MOST_LINES = 12
"""A message of more lines is cut down to its ends and the lines that speak of trouble."""
_SEARCHED_LINES = 200
_LONGEST_LINE = 10_000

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


class Excerpt(NamedTuple):
    """A failure in a few lines. Its secrets are hidden, but not yet its values."""

    message: list[str]
    place: Place
    logged: list[str]
    """The last errors that the test printed or logged."""


def excerpt_of(failure: FailedTest, secrets: Secrets) -> Excerpt:
    texts = failure.message, failure.log, failure.output
    message, log, output = (_short_lines(secrets.hide_known(plain_text(text))) for text in texts)
    lines, place = without_frames(log)
    first = message.strip().partition("\n")[0]
    if said_by_pytest := _PYTEST_SAYS.findall(f"\n{log}"):
        lines = said_by_pytest
    elif not _EMPTY_MESSAGE.match(first) and (first not in log or not lines):
        lines = [*without_frames(message)[0], *(line for line in lines if line not in first)]
    chosen = (
        _shortened(_without_explanation(lines), secrets)
        or _shortened(without_frames(output)[0], secrets)
        or ["The test failed with no message."]
    )
    errors = (line for line in output.split("\n") if _ERROR.search(line) and "[[ATTACHMENT|" not in line)
    last_errors = _deduplicated(errors)[-_SEARCHED_LINES:]
    logged = _first_of_each_kind(map(secrets.hide_in_line, reversed(last_errors)), 3)
    place = Place(*map(secrets.hide_in_line, place))
    return Excerpt(chosen, place, [line for line in reversed(logged) if line not in chosen])


def plain_text(text: str) -> str:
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


def _without_explanation(lines: list[str]) -> Iterator[str]:
    """Drops the diff that pytest indents under a failed `assert`. It differs with each value and with -v."""
    assert_indent = None
    for line in lines:
        text = line.lstrip()
        if not text or (assert_indent is not None and indent_of(line) > assert_indent):
            continue
        is_assert = text.startswith(("assert ", "AssertionError: assert "))
        assert_indent = indent_of(line) if is_assert else None
        yield text.removeprefix("AssertionError: ") if is_assert else text


def _shortened(all_lines: Iterable[str], secrets: Secrets) -> list[str]:
    lines = _deduplicated(all_lines)
    if len(lines) > _MOST_LINES:
        trouble = [line for line in lines[1:-1] if _TROUBLE.search(line.lower())]
        chosen = {lines[0], lines[-1]} if trouble else {*lines[:3], *lines[-3:]}
        # `_TROUBLE` also matches harmless lines, such as "0 failed", so lines that match `_ERROR` come first.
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

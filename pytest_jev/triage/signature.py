"""A failure's signature, which is also all that the judge reads.

Being one and the same text, it cannot depend on the run or on which tests are in the group. So recordings
and decisions are found again.
"""

import re

from pytest_jev.triage.excerpt import Excerpt
from pytest_jev.triage.masks import masked

WIDTH = 500

_UNEXPLAINED = re.compile(r"assert|expect|\bwant|exit (?:status|code)", re.IGNORECASE)
_QUOTED = re.compile(r"""(['"])([^'"]{1,200})\1""")
# A message made of these alone says that two values differ, and nothing of what they are.
_EMPTY_WORDS = re.compile(
    r"(?<![\w.])[\w.]{0,80}(?:Assertion\w{0,20}|ComparisonFailure)|<\w{1,12}>|expect\(received\)\S{0,60}|Object\.is"
    r"|\b(?:assert|error|fail(?:ed|ure)?|expected|received|actual|got|want|but|was|is|not|in|to|be|equal(?:ity)?"
    r"|true|false|none|null|nil|undefined|the|test|with|no|message)\b",
    re.IGNORECASE,
)


def signature(test: str, told: Excerpt) -> str:
    name, _, parameters = test.partition("[")
    said = [masked(_without_parameters(line, parameters)) for line in told.said]
    logged = list(map(masked, told.logged))
    empty = not any(character.isalnum() for line in said for character in _EMPTY_WORDS.sub("", line))
    lines = said[:]
    if told.place.file and not told.place.in_test:
        lines.append(masked(f"Raised in {told.place}"))
    elif empty:
        # Two tests that both found 1 where they wanted 2 have nothing in common.
        lines.append(masked(f"In the test {name.rpartition('::')[2]}"))
        lines += [masked(told.place.code)] if told.place.code.startswith("assert") else []
    elif told.place.file:
        lines.append("Raised in the test's own code")
    if empty or any(map(_UNEXPLAINED.search, said)):
        lines += (f"Logged: {line}" for line in logged)
    return "\n".join(map(narrowed, dict.fromkeys(lines)))


def narrowed(line: str) -> str:
    """Both ends of a long line, since a wrapped error ends in its cause."""
    return line if len(line) <= WIDTH else f"{line[: WIDTH - 205]} ... {line[-200:]}"


def _without_parameters(line: str, parameters: str) -> str:
    """A parametrized test that fails on each of its values fails for one reason."""
    listed = f"-{parameters.removesuffix(']')}-"
    return _QUOTED.sub(lambda found: "<parameter>" if f"-{found[2]}-" in listed else found[0], line)

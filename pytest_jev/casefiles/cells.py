"""Turns what a cell holds into a value: a list that was saved as text, a name, a number or a label."""

import ast
import json
import re
import warnings
from contextlib import suppress
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from pytest_jev.core.case import Label
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

# Spreadsheets write TRUE and FALSE in their own language.
_YES = ("true", "yes", "y", "t", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar")
_NO = ("false", "no", "n", "f", "0", "falsch", "faux", "falso", "onwaar")
_YES_OR_NO: dict[str, Label] = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_NOTHING = ("", "-", "n/a", "na", "nan", "null")
_STRING_OR_BRACE = re.compile(r"""('(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|\})(\s+(?=['"{]))?""")
_ELIDED = re.compile(r"""['"}]\s+\.\.\.\s+['"{]""")
_QUOTES = r"\"'\u2018-\u201e"
# A regular expression may start with a class of quotes, and a text such as [REDACTED] is no list.
_MEANT_AS_LIST = re.compile(
    rf"\s*\[\s*(?:[{_QUOTES}][^{_QUOTES}\]].*[{_QUOTES}]|\{{\s*[{_QUOTES}]|[^\],]+, [^\]]+\]\s*\Z)"
)


def is_filled(value: Any) -> bool:
    return bool(value.strip()) if isinstance(value, str) else value is not None


def unpack(value: Any, kind: type[list[Any]] | type[dict[Any, Any]] = list) -> Any:
    """The list or dict that a text spells as JSON, Python or numpy write it. Other text stays text."""
    if not isinstance(value, str):
        return value
    text = value.strip()
    if text[:1] + text[-1:] != ("[]" if kind is list else "{}"):
        return value
    for parse in (json.loads, _python_literal):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            parsed = parse(text)
            if isinstance(parsed, kind) and all(isinstance(each, str | dict) for each in parsed):
                return parsed
    if text.startswith(("['", '["', "[{")) and _ELIDED.search(text):
        raise UsageError(
            "A list in it was cut short with '...' when it was saved. Export JSON Lines instead."
        )
    return value


def _python_literal(text: str) -> Any:
    # numpy puts no commas between the items of a list, and Python would glue such strings together.
    with_commas = _STRING_OR_BRACE.sub(lambda found: found[1] + ("," if found[2] else ""), text)
    with warnings.catch_warnings(action="ignore"):
        return ast.literal_eval(with_commas)


def is_structured(value: Any) -> bool:
    """Whether a value is a list or a mapping that holds anything, also one that was saved as text."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        try:
            value = unpack(unpack(value), dict)
        except UsageError:
            return True
    return isinstance(value, list | dict) and bool(value)


def as_name(value: Any) -> Any:
    """An id, a group or a tag. A data frame turns a whole number into a float if its column has gaps."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return value.strip() if isinstance(value, str) else value


def as_list(value: Any, separators: str = "") -> list[Any]:
    """One or several names or claims. A text is split at any of the `separators`."""
    value = unpack(value)
    if isinstance(value, str) and separators:
        # Taken for one text, a mistyped list under `excludes` would let every reply pass.
        if _MEANT_AS_LIST.match(value):
            raise UsageError(
                f"{one_line(value, 60)!r} looks like a list, but cannot be read as one. "
                'Write it as ["a", "b"], with plain quotes around each text.'
            )
        value = re.split(f"[{separators}]", value)
    names = map(as_name, value if isinstance(value, list) else [value])
    return [str(name) if type(name) is int else name for name in names if name not in ("", None)]


def as_texts(value: str, separators: str) -> list[Any]:
    """Like `as_list`, but a saved list may hold numbers too."""
    if found := re.fullmatch(r"\s*\[(\d+)\]\s*", value):
        raise UsageError(
            f'[{found[1]}] may be a citation or a list of one number. Write ["[{found[1]}]"] or {found[1]}.'
        )
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        if isinstance(items := _python_literal(value.strip()), list):
            return items
    return as_list(value, separators)


def as_dict(value: Any, column: str, example: str) -> dict[str, Any]:
    value = unpack(value, dict)
    if not isinstance(value, dict):
        raise UsageError(f"{column} takes an object such as {example}, not {one_line(repr(value), 60)}.")
    return value


def as_bool(value: Any, column: str) -> bool:
    answer = _spelled(value, _YES_OR_NO)
    if answer is None:
        raise UsageError(f"{column} takes yes or no, not {one_line(repr(value), 60)}.")
    return bool(answer)


def says_nothing(value: Any) -> bool:
    """Whether a cell for a label or a number holds a mark such as "-" or "n/a"."""
    return value is None or str(value).strip().casefold() in _NOTHING


def as_number(value: Any, column: str) -> int | float:
    try:
        number = float(re.sub(r"^0,", "0.", str(value).strip()))
    except ValueError:
        raise UsageError(
            f"{column} takes a number such as 3 or 0.8, not {one_line(repr(value), 60)}."
        ) from None
    return int(number) if number.is_integer() else number


def as_label(value: Any, name: str, check: Check) -> Label | None:
    """The answer to the check that `value` spells, or None if it says that there is none."""
    label = _spelled(value, _spellings(check))
    if label is not None or says_nothing(value):
        return label
    answers = "yes or no" if check.type == "noul" else one_line(", ".join(map(str, check.options)))
    raise UsageError(
        f"The label {one_line(str(value), 60)!r} is no answer to {name}. Its answers are: {answers}. "
        "Correct it, or name the battery that it is for."
    )


def _spelled(value: Any, spellings: dict[str, Label]) -> Label | None:
    text = "" if value is None else str(value).strip()
    for spelling in (text, normalize("NFKC", text).casefold(), re.sub(r"^(\d+)[.,]0+$", r"\1", text)):
        if spelling in spellings:
            return spellings[spelling]
    return None


@lru_cache(maxsize=256)
def _spellings(check: Check) -> dict[str, Label]:
    if check.type == "noul":
        return _YES_OR_NO
    described = zip(check.question["criteria"], check.options, strict=True)
    loose = {str(text).casefold(): option for text, option in described}
    return loose | {str(option): option for option in check.options}

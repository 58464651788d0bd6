"""Hands a row's columns to a user's function that names them as its parameters."""

import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any

from pytest_jev.casefiles import cells
from pytest_jev.core.errors import UsageError

MEMORY = ("history", "conversation_id")
"""The parameters by which an app can know what was said before."""
# An annotation may be a text that names what cannot be imported, so it is read as it is spelled.
_TYPE_WRAPPERS = re.compile(r"\w+\.|Optional\[|Annotated\[|None \| | \| None")
_BY_NAME = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)


class Parameters:
    """A function's further parameters. Errors call the function `subject`, and its first one `first`."""

    def __init__(self, function: Callable[..., Any], subject: str, first: str) -> None:
        self._subject = subject
        self._parameters: dict[str, inspect.Parameter] = {}
        try:
            parameters = list(inspect.signature(function).parameters.values())
        except (TypeError, ValueError):
            # Some built-in functions have no signature.
            return
        only_by_name = (inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.VAR_KEYWORD)
        if not parameters or parameters[0].kind in only_by_name:
            raise UsageError(f"{subject} must take {first} as its first argument.")
        self._parameters = {each.name: each for each in parameters[1:] if each.kind in _BY_NAME}

    @property
    def names(self) -> list[str]:
        return list(self._parameters)

    @property
    def required(self) -> list[str]:
        return [name for name, each in self._parameters.items() if each.default is each.empty]

    def keywords(self, columns: Mapping[str, Any]) -> dict[str, Any]:
        """The columns that the function names. Text becomes the number or boolean that a parameter wants."""
        keywords = {}
        for name, parameter in self._parameters.items():
            if name in columns:
                keywords[name] = _converted(columns[name], parameter)
            elif parameter.default is parameter.empty:
                raise UsageError(
                    f"{self._subject} needs {name!r}. Add that column, or give the parameter a default."
                )
        return keywords


def new_conversation_id() -> str:
    """An app may keep its conversations in a database, so no sample, rerun or later run repeats an id."""
    from uuid import uuid4

    return str(uuid4())


def _converted(value: Any, parameter: inspect.Parameter) -> Any:
    """A CSV file holds only text, and the text "no" would be true."""
    annotation = type(parameter.default) if parameter.annotation is parameter.empty else parameter.annotation
    spelled = annotation.__name__ if isinstance(annotation, type) else str(annotation)
    wanted = re.split(r"[][,]", _TYPE_WRAPPERS.sub("", spelled))[0].lower()
    if wanted == "str" and type(value) in (int, float):
        return str(value)
    if not isinstance(value, str):
        return value
    if wanted == "bool":
        return cells.as_bool(value, parameter.name)
    if wanted in ("int", "float"):
        return cells.as_number(value, parameter.name)
    if wanted in ("list", "dict"):
        return cells.unpack(value, list if wanted == "list" else dict)
    return value

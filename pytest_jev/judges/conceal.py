"""A judge's own words, made fit to show: servers and exceptions echo keys and judged text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pytest_jev.core.text import one_line

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD")
_LOGIN = re.compile(r"(?<=://)[^/\s]*@")


def concealed(text: str, secrets: Iterable[str], state: Any = None) -> str:
    """One short line of `text`, without any recognisable stretch of a secret or of the state."""
    text = _LOGIN.sub("", text[:2000])
    for secret in secrets:
        text = _without(text, secret, 10, "***")
    for judged in _texts(state):
        # A shorter text cannot be told from the server's own words.
        if len(judged) >= 6:
            for spelling in {judged, ascii(judged)[1:-1]}:
                text = _without(text, spelling, 20, "[...]")
    return one_line(text)


def secrets_in(environ: Mapping[str, str]) -> list[str]:
    return [value.strip() for name, value in environ.items() if _SECRET_NAME.search(name) and len(value) >= 8]


def _without(text: str, private: str, stretch: int, mark: str) -> str:
    if len(private) <= stretch:
        # Short, as the placeholder key of a local server is: leave the words that merely contain it.
        edge = r"\b" if len(private) < 6 and private.isalnum() else ""
        return re.sub(edge + re.escape(private) + edge, mark, text) if private and private in text else text
    kept, end = [], -1
    for start in range(len(text) - stretch + 1):
        if text[start : start + stretch] in private:
            if start > end:
                kept += [text[max(end, 0) : start], mark]
            end = start + stretch
    return "".join(kept) + text[max(end, 0) :]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)

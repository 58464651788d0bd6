"""Takes secrets out of text. Apps leak keys, and servers and exceptions echo keys and judged text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from pytest_jev.core.text import one_line, replace_secrets, texts_in

_SECRET_NAME = re.compile(
    r"(?:pass(?:w|code|phrase)|secret|token(?!iz)|credential|bearer|cookie|webhook|connection_?string"
    r"|keys?(?![a-z])|(?<![a-z])(?:auth|authorization|creds|pat|jwt|dsn|salt|pw|pass|(?<=_)pwd)(?![a-z]))"
    r"(?!.*(?:file|path|dir|sock|type|mode|enabled)$)|(?:pass|_pin)$",
    re.IGNORECASE,
)
_JUDGE_KEYS = [
    f"{host}_API_KEY" for host in ("TYPESAFE", "OPENAI", "ANTHROPIC", "GEMINI", "GOOGLE", "OLLAMA", "JEV_LLM")
]
# A shorter key is the placeholder of a local server, such as "ollama", and may be an ordinary word.
_SHORTEST_KEY = 12
_LOGIN = re.compile(r"(?<=://)[^/\s]*@")
# Anything shorter cannot be told from the judge's own words.
_SHORTEST = 6
_STRETCH_OF_SECRET = 10


def redact_message(text: str, secrets: Iterable[str], state: Any = None) -> str:
    """One short line of `text`, without any recognisable stretch of a secret or of the state."""
    text = _LOGIN.sub("", text[:2000])
    judged = [
        each for plain in texts_in(state) if len(plain) >= _SHORTEST for each in (plain, ascii(plain)[1:-1])
    ]
    marks = dict.fromkeys(_places(text, judged, 20), "[...]")
    marks |= dict.fromkeys(_places(text, [*filter(None, secrets)], _STRETCH_OF_SECRET), "***")
    return one_line(_marked(text, marks))


def judge_keys(environ: Mapping[str, str]) -> dict[str, str]:
    """The keys that a judge may use, by the name of their variable."""
    keys = {name: environ.get(name, "").strip() for name in _JUDGE_KEYS}
    return {name: key for name, key in keys.items() if len(key) >= _SHORTEST_KEY}


def without_judge_keys(text: str, environ: Mapping[str, str]) -> str:
    """The text with each of the `judge_keys` replaced by its variable's name, and otherwise whole."""
    return replace_secrets(text, judge_keys(environ))


def without_traces_of_keys(text: str, environ: Mapping[str, str]) -> str:
    """As `without_judge_keys`, for a text that may quote a key which was cut short."""
    keys = judge_keys(environ)
    text = replace_secrets(text, keys)
    return _marked(text, dict.fromkeys(_places(text, [*keys.values()], _STRETCH_OF_SECRET), "***"))


def is_secret(name: str, value: str) -> bool:
    """Whether an environment variable's name says that it is secret. A switch or a count of tokens is not."""
    word = value.strip().lower()
    is_count = "tokens" in name.lower() and word.isdigit()
    return bool(_SECRET_NAME.search(name)) and not is_count and word not in ("true", "false", "none", "null")


def secrets_in(environ: Mapping[str, str]) -> list[str]:
    """The values of all variables whose names say that they are secret."""
    return [value.strip() for name, value in environ.items() if is_secret(name, value) and len(value) >= 8]


def _marked(text: str, marks: Mapping[int, str]) -> str:
    """The text with one mark for each run of the places in `marks`."""
    runs = groupby(range(len(text)), marks.get)
    return "".join(mark or "".join(map(text.__getitem__, places)) for mark, places in runs)


def _places(text: str, private: list[str], stretch: int) -> Iterator[int]:
    """Where `text` repeats `stretch` characters of anything private, or all of something shorter."""
    joined = "\0".join(private)
    for start in range(len(text) - stretch + 1):
        if text[start : start + stretch] in joined:
            yield from range(start, start + stretch)
    for short in {each for each in private if len(each) < stretch and each in text}:
        # The placeholder key of a local server may be a letter or two.
        pattern = re.escape(short) if len(short) >= _SHORTEST else rf"(?<!\w){re.escape(short)}(?!\w)"
        for found in re.finditer(pattern, text):
            yield from range(*found.span())

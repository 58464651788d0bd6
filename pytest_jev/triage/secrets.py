"""Hides the secrets that `without_values` would miss, as they stand unquoted in a sentence or a test's name.

Each pattern starts at a boundary or is bounded, so that time stays linear.
"""

import html
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import lru_cache
from urllib.parse import quote, quote_plus, unquote

from pytest_jev.redact import is_secret

SECRET = "[secret]"

_SHORTEST_SECRET = 4
_SHORTEST_PIECE = 8
"""A shorter piece of a variable's value is too likely to be an ordinary word."""

_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY.*?(?:-----END [A-Z ]{0,50}-----|\Z)", re.S)
# A password may hold an @ or a slash, so the login ends at the URL's last @.
# The lookahead keeps `host:8080/` from being read as a user and a password.
_LOGIN = re.compile(r"""(?<=://)(?:[^\s/:]*+:(?!\d{1,5}[/?'"])(?:(?!://)\S)+|[^\s/@'"]++)(?=@)""")
_SECRET_NAME = (
    r"(?i:pass(?:word|wd|phrase|code)s?|(?<=_)pass|pwd|secret|token|credentials?"
    r"|(?:api|access|secret|private)[ _-]?key(?:_base)?)"
)
# In this order: a header, a name and its value, a name in a sentence, a command's option, a login before
# an @, and a token with a well-known prefix. The group is kept, and the rest of the match is hidden.
_BARE_SECRET = re.compile(
    rf"""((?i:authorization|cookie)["']?[:=][ ]?).+
    | ({_SECRET_NAME}\\?["']?
       (?:[ \t]*+:?=>?[ \t]*+|>|[ \t]*+:(?!:)[ \t]*+(?!(?<=oken:[ ])[a-z]{{1,11}}[ ][a-z])))
      (?![ ]|None\b|null\b)(?:\\?["'][^"']*+["']?|(?:[^\s&]|&(?!\w+=))+)
    | ({_SECRET_NAME}[ ](?:is[ ])?|(?i:bearer)[ ]|Basic[ ])(?=\S{{0,40}}\d)\S{{6,}}
    | ((?<!\S)(?:--[\w-]{{0,30}}{_SECRET_NAME}[ ]|(?:-u|--user)[ ]\S{{1,100}}?:|-p(?![ ]no:)[ ]?))\S+
    | ((?<![\w.-])[\w.-]{{1,40}}:|:thin:\w{{1,40}}/)[^\s/@:\[]{{1,100}}(?=@)
    | ((?<![A-Za-z0-9])|(?<=hooks\.slack\.com/))
      (?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|glpat-|xox[a-z]-|AKIA|AIza|eyJ|(?<=slack\.com/)\w)[\w./=-]{{8,}}""",
    re.VERBOSE,
)
_LONG_WORD = re.compile(r"(?<![\w+/-])[\w+/-]{20,}+=*", re.ASCII)
_HEX = re.compile(r"(?<![A-Za-z0-9])[0-9a-fA-F]{24,}+(?![A-Za-z0-9])")
_SYLLABLES = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
# pytest and unittest shorten a long value in the middle, which leaves two ends that no rule would know.
_SHORTENED = re.compile(
    r"""(?<!\w)b?(['"])[^'"]{0,120}[^'".]\.\.\.[^'".][^'"]{0,120}\1"""
    r"|(?<![^\s(])[^\s(]{0,120}[^\s.(]\.\.\.[^\s.),]\S*"
)
_LEFT_OUT = re.compile(r"\[\d++ chars\]")
_CUT_OFF = re.compile(r"""(?<![^\s'"=:])[^\s'"=:]{4,200}?(?=\.\.\.|\u2026)""")


class Secrets:
    """Hides the values of secret-looking environment variables, and whatever else looks like a secret."""

    def __init__(self, variables: Iterable[tuple[str, str]]) -> None:
        values = {part for name, value in variables for part in _secret_parts(name, value)}
        spellings = {each for value in values if len(value) >= _SHORTEST_SECRET for each in _spellings(value)}
        self._known = sorted(spellings, key=lambda each: (-len(each), each))
        self.hide_in_line = lru_cache(maxsize=4096)(self._hide_in_line)

    def seen_in(self, text: str) -> list[str]:
        """The variables' values, as the text spells them."""
        return [value for value in self._known if value in text]

    def hide_known(self, text: str) -> str:
        """Hides the variables and private keys. They may span lines, so this comes before any splitting."""
        if "PRIVATE KEY" in text:
            text = _PRIVATE_KEY.sub(SECRET, text)
        for value in self.seen_in(text):
            # A short one, such as "test", is also a part of innocent words.
            is_word = len(value) < _SHORTEST_PIECE and value.isalpha()
            text = re.sub(rf"\b{value}\b", SECRET, text) if is_word else text.replace(value, SECRET)
        return text

    def hide_in_name(self, test: str) -> str:
        return self.hide_in_line(self.hide_known(test))

    def _hide_in_line(self, text: str) -> str:
        # A secret may be percent-encoded, as when one URL is a parameter of another.
        decoded = unquote(text)
        if decoded != text and self.seen_in(decoded):
            text = self.hide_known(decoded)
        if "://" in text:
            text = _LOGIN.sub(SECRET, text)
        text = _BARE_SECRET.sub(lambda found: found[found.lastindex or 1] + SECRET, text)
        text = _LEFT_OUT.sub("...", text)
        if "..." in text or "\u2026" in text:
            text = _CUT_OFF.sub(self._hide_if_part_of_secret, _SHORTENED.sub("<shortened>", text))
        return _LONG_WORD.sub(_hidden_if_random, _HEX.sub("<id>", text))

    def _hide_if_part_of_secret(self, start: re.Match[str]) -> str:
        return SECRET if any(start[0] in value for value in self._known) else start[0]


def _secret_parts(name: str, value: str) -> Iterator[str]:
    for login in _LOGIN.findall(value):
        user, colon, password = login.partition(":")
        # A long user name with no password is an access token, as in https://TOKEN@host.
        secret = password if colon or len(user) < _SHORTEST_PIECE else user
        yield from (secret, unquote(secret))
    # A connection string or a query holds a secret under a name of its own.
    yield from re.findall(rf"{_SECRET_NAME}=([^\s;&]{{{_SHORTEST_PIECE},}})", value)
    if is_secret(name, value):
        yield value.strip()
        # A log may show only a piece: one line of a key, or one item of a list, a header or JSON.
        for separators in (r"[\n,]", r"""[\s,;:="']"""):
            pieces = map(str.strip, re.split(separators, value))
            yield from (piece for piece in pieces if len(piece) >= _SHORTEST_PIECE)


def _spellings(value: str) -> Iterator[str]:
    raw, escaped = value.encode(errors="replace"), html.escape(value)
    yield from (value, repr(value)[1:-1], ascii(value)[1:-1], repr(raw)[2:-1], json.dumps(value)[1:-1])
    yield from (value.lower(), escaped, escaped.replace("&#x27;", "&apos;"), html.escape(value, quote=False))
    yield from (quote(raw), quote(raw, ""), quote_plus(raw), b64encode(raw).decode().rstrip("="))


def _hidden_if_random(found: re.Match[str]) -> str:
    word = found[0]
    if not word.startswith("/") and _is_random(word):
        return "<id>"
    return "/".join("<id>" if _is_random(part) else part for part in word.split("/"))


def _is_random(word: str) -> bool:
    """Names and paths are made of words. A random token falls into pieces of two or three characters."""
    longest = max(re.split(r"[+/_=-]", word), key=len)
    pieces = _SYLLABLES.findall(word if len(longest) < 20 else longest)
    return len(longest) > 12 and sum(map(len, pieces)) < 3.3 * len(pieces)

"""Takes secrets out of logs. Each pattern starts at a boundary or is bounded, so that time stays linear."""

import html
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import lru_cache
from urllib.parse import quote, quote_plus, unquote

MARK = "[secret]"
_SHORTEST = 4
_PART = 8
"""A shorter piece of a value is too likely to be an ordinary word."""

_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_SECRET_WORD = re.compile(
    r"\w*(?:pass(?:words?|wd|phrase|code)|secrets?|token|credentials?|(?:api|access|secret|private)key|authorization"
    r"|cookie|sessionid|webhook)|pass|pwd|pw|keys?|auth|creds|pat|jwt|dsn|sig|signature|salt"
)
_ABOUT_A_SECRET = re.compile(
    r"file|path|dir|sock|error|exception|type|name|user|mode|count|limit|length|size|rate|enabled"
)
_NEVER_PROSE = re.compile("pass|secret|cookie|authorization", re.IGNORECASE)
# Their values have spaces.
_HEADERS = ("cookie", "authorization", "-auth")
# A variable is held to less: its name may be run together, and may end in whose secret it is.
_VARIABLE = re.compile(
    r"(?:pass(?:w|code|phrase)|secret|token(?!s|iz)|credential|bearer|connection_?string)(?!.*(?:file|path|dir)$)"
    r"|(?:key|pass|_pin)$",
    re.IGNORECASE,
)
_NO_SECRET = frozenset(["true", "false", "none", "null", "nil", "undefined", MARK])

_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY.*?(?:-----END [A-Z ]{0,50}-----|\Z)", re.S)
# A password may hold an @ or a slash, so the login ends at the URL's last @. A port is no password.
_LOGIN = re.compile(r"""(?<=://)(?:[^\s/:]*+:(?!\d{1,5}[/?'"])(?:(?!://)\S)+|[^\s/@'"]++)(?=@)""")
_NAME = re.compile(
    r"""(?<![\w-])(?:(?P<option>--[\w-]++)[ \t](?![-=:])
    | (?P<name>(?i:(?:api|secret|access|private|license)[ ](?=key))?[\w-]++)
      (?: (?:\\?["'])?\]?[ \t]{0,20}(?P<sign>={1,3}>?|->|:=|:[ ]str[ ]=|:(?!:))[ \t]{0,20}
        | ["'],[ ]?(?=b?["'])
        | (?P<space>[ ](?:is[ ]|was[ ])?)(?=["'`][^\s"']{4}|[^\s\d]{0,40}\d\S{3}|[^\s\d]{3,40}\d)))
    | <(?P<tag>[\w-]++)>(?=[^<]{1,500}</)""",
    re.VERBOSE,
)
_VALUE = re.compile(
    r"""b?\\?(["'])(?:\\.|(?!\1).)*+\1?"""
    r"|(?:(?i:bearer|basic|token|digest)[ \t]++)?"
    r"(?:\[[^\[\]]*+\]|\{[^{}]*+\}|[^\s<&,;]|<(?!/)|[&,;](?!\s|\w{1,40}=))++"
)
_TOKEN = re.compile(
    r"(?<![A-Za-z0-9])(?:(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|whsec_)[\w-]{8,}"
    r"|(?:AKIA|ASIA)[A-Z0-9]{12,}|(?:AIza|ya29\.|SG\.|eyJ)[\w.=-]{16,}|(?:hf_|npm_|pypi-)[A-Za-z0-9]{20}[\w-]*)"
    r"|(?<=(?i:bearer) )(?![a-z]{1,14}\b(?![-.=]\w))[\w.~+/=-]{6,}"
    r"|(?<=Basic )(?![A-Z]?[a-z]+\b)[A-Za-z0-9+/=]{8,}|(?<=hooks\.slack\.com/)[\w/]+"
)
_AFTER_USER = re.compile(
    r"""((?<!\S)(?:-u|--user) ['"]?[^\s:]{1,100}:|(?:BasicAuth|auth ?= ?)\(['"][^'"]{0,100}['"], ['"]"""
    r"""|\b(?:mysql\w{0,5}|sshpass|login)\b[^|;&]{0,200}?[ '"]-p(?:['"], )? ?['"]?"""
    r"""|(?i:identified by) ['"]|:thin:\w{1,40}/|(?<![\w.-])[\w.-]{1,40}:(?=\S{1,100}@(?:tcp|unix)\())"""
    r"""[^\s'"]+"""
)
_LONG = re.compile(r"(?<![\w+/-])[\w+/-]{20,}+=*", re.ASCII)
_HEX = re.compile(r"(?<![A-Za-z0-9])[0-9a-fA-F]{24,}+(?![A-Za-z0-9])")
# pytest shortens a long value in the middle, which leaves two ends of a secret that no rule would know.
_SHORTENED = re.compile(
    r"""(?<!\w)b?(['"])[^'"]{0,120}[^'".]\.\.\.[^'".][^'"]{0,120}\1"""
    r"|(?<![^\s(])[^\s(]{0,120}[^\s.(]\.\.\.[^\s.),]\S*"
)
_LEFT_OUT = re.compile(r"\[\d++ chars\]")
_CUT_OFF = re.compile(r"""(?<![^\s'"=:])[^\s'"=:]{4,200}?(?=\.\.\.|\u2026)""")


class Secrets:
    """Knows the values of secret-looking variables, and the looks of other secrets."""

    def __init__(self, variables: Iterable[tuple[str, str]]) -> None:
        values = {part for name, value in variables for part in _secret_parts(name, value)}
        spellings = {each for value in values if len(value) >= _SHORTEST for each in _spellings(value)}
        self._known = sorted(spellings, key=lambda each: (-len(each), each))
        self._all = "\n".join(self._known)
        self.line = lru_cache(maxsize=4096)(self._line)

    def whole(self, text: str) -> str:
        """Removes what may span lines. It is quick, and must come before the text is split."""
        if "PRIVATE KEY" in text:
            text = _PRIVATE_KEY.sub(MARK, text)
        for value in self.seen_in(text):
            # A short one, such as "test", is also a part of innocent words.
            short = len(value) < 8 and value.isalpha()
            text = re.sub(rf"\b{value}\b", MARK, text) if short else text.replace(value, MARK)
        return text

    def seen_in(self, text: str) -> list[str]:
        """The variables' values, as the text spells them."""
        return [value for value in self._known if value in text]

    def name(self, test: str) -> str:
        return self.line(self.whole(test))

    def _line(self, text: str) -> str:
        """Removes the rest from one line, which we must not have shortened yet."""
        text = self._by_looks(text)
        # A URL may travel inside another one, or inside JSON or HTML.
        decoded = html.unescape(unquote(text)).replace("\\/", "/")
        if decoded != text and (cleaned := self._by_looks(self.whole(decoded))) != decoded:
            return " ".join(cleaned.split())
        return text

    def _by_looks(self, text: str) -> str:
        if "://" in text:
            text = _LOGIN.sub(MARK, text)
        text = _without_named(_TOKEN.sub(MARK, _AFTER_USER.sub(rf"\1{MARK}", text)))
        # That is how unittest shortens.
        text = _LEFT_OUT.sub("...", text)
        if "..." in text or "\u2026" in text:
            text = _SHORTENED.sub("<shortened>", text)
            text = _CUT_OFF.sub(lambda found: MARK if found[0] in self._all else found[0], text)
        return _LONG.sub(_unless_readable, _HEX.sub("<id>", text))


@lru_cache(maxsize=4096)
def _looks_secret(name: str) -> bool:
    words = [word.lower() for word in _WORDS.findall(name[-80:])]
    return any(map(_SECRET_WORD.fullmatch, words)) and not _ABOUT_A_SECRET.fullmatch(words[-1])


def _secret_parts(name: str, value: str) -> Iterator[str]:
    for login in _LOGIN.findall(value):
        user, colon, password = login.partition(":")
        # A long name that stands alone is a token.
        secret = password if colon or len(user) < _PART else user
        yield from (secret, unquote(secret))
    # As in a connection string or a query.
    inside = (value[start:end].strip("\"';") for start, end in _named(value))
    yield from (each for each in inside if len(each) >= _PART)
    named = _looks_secret(name) or _VARIABLE.search(name)
    if named and name != "PWD" and value.strip().lower() not in _NO_SECRET:
        yield value.strip()
        # A traceback puts a margin before each line, and a list, a header or JSON is used piece by piece.
        for separators in (r"[\n,]", r"""[\s,;:="']"""):
            yield from (part for part in map(str.strip, re.split(separators, value)) if len(part) >= _PART)


def _spellings(value: str) -> Iterator[str]:
    raw, escaped = value.encode(errors="replace"), html.escape(value)
    yield from (value, repr(value)[1:-1], ascii(value)[1:-1], repr(raw)[2:-1], json.dumps(value)[1:-1])
    yield from (value.lower(), escaped, escaped.replace("&#x27;", "&apos;"), html.escape(value, quote=False))
    yield from (quote(raw), quote(raw, ""), quote_plus(raw), b64encode(raw).decode().rstrip("="))


def _without_named(text: str) -> str:
    kept, done = [], 0
    for start, end in _named(text):
        kept += [text[done:start], MARK]
        done = end
    return "".join(kept) + text[done:]


def _named(text: str) -> Iterator[tuple[int, int]]:
    """Where the value is in `password=x`, `"api_key": "x"`, `--token x` and `<secret>x</secret>`."""
    done = 0
    for found in _NAME.finditer(text):
        name = found["name"] or found["option"] or found["tag"]
        if found.start() < done or not _looks_secret(name):
            continue
        # Outside a URL, a bare "key" is far more often a dict's.
        if name.lower() in ("key", "keys") and text[found.start() - 1 : found.start()] not in ("?", "&"):
            continue
        value = _VALUE.match(text, found.end())
        if value is None or value[0].lower().strip(")}") in _NO_SECRET or _is_prose(found, value):
            continue
        done = len(text) if name.lower().endswith(_HEADERS) and not value[1] else value.end()
        yield found.end(), done


def _is_prose(name: re.Match[str], value: re.Match[str]) -> bool:
    """As in "invalid token: expired at noon", where the colon only goes on with the sentence."""
    if name["sign"] != ":" or not name["name"].isalpha() or _NEVER_PROSE.search(name["name"]):
        return False
    after = value.string[value.end() : value.end() + 2]
    return value[0].isalpha() and len(value[0]) < 12 and after[:1] == " " and after[1:].isalpha()


def _unless_readable(found: re.Match[str]) -> str:
    run = found[0]
    if not run.startswith("/") and _is_random(run):
        return "<id>"
    return "/".join("<id>" if _is_random(part) else part for part in run.split("/"))


def _is_random(run: str) -> bool:
    """Names and paths are made of words. A random token falls into pieces of two or three characters."""
    longest = max(re.split(r"[+/_=-]", run), key=len)
    pieces = _WORDS.findall(run if len(longest) < 20 else longest)
    return len(longest) > 12 and sum(map(len, pieces)) < 3.3 * len(pieces)

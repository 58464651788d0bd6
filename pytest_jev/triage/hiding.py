"""Hides parts of a log: values, secrets, and whatever varies between two sightings of one failure.

No list of telling names can be complete, so the rule is that no value leaves the machine: `without_values`.
`Secrets` is for what stands bare in a sentence or in a test's name.
Each pattern starts at a boundary or is bounded, so that time stays linear.
"""

import html
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import quote, quote_plus, unquote

from pytest_jev.redact import is_secret

VALUE, SECRET = "<value>", "[secret]"

# Values

_QUOTES = dict(zip("'\"`\u201c\u2018\u00ab\u300c", "'\"`\u201d\u2019\u00bb\u300d", strict=True))


def _quoted(opens: str, closes: str) -> str:
    """The pattern of a quoted text, which may span lines. One that is never closed ends with its line."""
    opening = rf"(?<![A-Za-z0-9_])(?i:[bfruenl]{{0,2}}){opens}"
    closed = rf"(?:\\.|[^\\]){{0,2000}}?(?={closes}(?:[\s,.:;)\]}}>?]|$))"
    return rf"({opening})({closed}|.*)({closes}?)"


# Each pattern has three groups: what comes before a value, the value, and what ends it.
_VALUE_PATTERNS = [
    *(_quoted(opens, closes) for opens, closes in _QUOTES.items()),
    # JUnit's way to quote.
    r"((?:expected|was): ?<)(.*?)(>(?= but |$)|$)",
    # The query and the fragment of a URL, and any other name=value.
    r"([\w\]]=)([^\s&=\"'`][^\s&]*?)((?=[,;)]*(?:[\s&]|$)))",
    # An e-mail address, whose numbers may be masked already.
    r"((?<![\w.+'<>-]))([\w.+'<>-]{1,80}(?:@|%40|%<n>)[\w<>-]{1,80}\.[\w.<>-]*\w)()",
]
_VALUES = re.compile("|".join(_VALUE_PATTERNS), re.MULTILINE)
# Masks and a few signs give nothing away, and a small number such as a status says what went wrong.
_HARMLESS = re.compile(
    r"(?:<(?:n|id|time|folder|parameter|shortened|value)>|\[secret\]|\W){0,6}|-?\d{1,3}(?:\.\d\d?)?"
    r"|true|false|none|null|nil|undefined",
    re.IGNORECASE,
)
_DIFF_LINE = re.compile(r"^([-+?] ).*", re.MULTILINE)


def without_values(text: str) -> str:
    """Hides whatever is quoted, follows "name=", is an e-mail address or is a line of a diff."""
    if "\n+ " in text:
        text = _DIFF_LINE.sub(rf"\1{VALUE}", text)
    return _VALUES.sub(_hidden_value, text.replace("&quot;", '"'))


def without_parameter_values(test: str) -> str:
    """The same for the parameters in a test's name. The rest stays, so that the test can be found."""
    name, bracket, parameters = test.partition("[")
    if not (bracket and parameters.endswith("]")):
        return test
    return f"{name}[{without_values(parameters[:-1])}]"


def _hidden_value(found: re.Match[str]) -> str:
    before, value, after = (part for part in found.groups() if part is not None)
    if _HARMLESS.fullmatch(value):
        return found[0]
    return f"{before}{VALUE}{after}"


# Secrets

_SHORTEST_SECRET = 4
_SHORTEST_PIECE = 8
"""A shorter piece of a variable's value is too likely to be an ordinary word."""

_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY.*?(?:-----END [A-Z ]{0,50}-----|\Z)", re.S)
# A password may hold an @ or a slash, so the login ends at the URL's last @. A port is no password.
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
        # A URL may travel inside another one.
        decoded = unquote(text)
        if decoded != text and self.seen_in(decoded):
            text = self.hide_known(decoded)
        if "://" in text:
            text = _LOGIN.sub(SECRET, text)
        text = _BARE_SECRET.sub(lambda found: found[found.lastindex or 1] + SECRET, text)
        text = _LEFT_OUT.sub("...", text)
        if "..." in text or "\u2026" in text:
            text = _CUT_OFF.sub(self._hide_if_part_of_secret, _SHORTENED.sub("<shortened>", text))
        return _LONG_WORD.sub(_unless_readable, _HEX.sub("<id>", text))

    def _hide_if_part_of_secret(self, start: re.Match[str]) -> str:
        return SECRET if any(start[0] in value for value in self._known) else start[0]


def _secret_parts(name: str, value: str) -> Iterator[str]:
    for login in _LOGIN.findall(value):
        user, colon, password = login.partition(":")
        # A long name that stands alone is a token.
        secret = password if colon or len(user) < _SHORTEST_PIECE else user
        yield from (secret, unquote(secret))
    # A connection string or a query holds a secret under a name of its own.
    yield from re.findall(rf"{_SECRET_NAME}=([^\s;&]{{{_SHORTEST_PIECE},}})", value)
    if is_secret(name, value):
        yield value.strip()
        # A traceback puts a margin before each line, and a list, a header or JSON is used piece by piece.
        for separators in (r"[\n,]", r"""[\s,;:="']"""):
            pieces = map(str.strip, re.split(separators, value))
            yield from (piece for piece in pieces if len(piece) >= _SHORTEST_PIECE)


def _spellings(value: str) -> Iterator[str]:
    raw, escaped = value.encode(errors="replace"), html.escape(value)
    yield from (value, repr(value)[1:-1], ascii(value)[1:-1], repr(raw)[2:-1], json.dumps(value)[1:-1])
    yield from (value.lower(), escaped, escaped.replace("&#x27;", "&apos;"), html.escape(value, quote=False))
    yield from (quote(raw), quote(raw, ""), quote_plus(raw), b64encode(raw).decode().rstrip("="))


def _unless_readable(found: re.Match[str]) -> str:
    word = found[0]
    if not word.startswith("/") and _is_random(word):
        return "<id>"
    return "/".join("<id>" if _is_random(part) else part for part in word.split("/"))


def _is_random(word: str) -> bool:
    """Names and paths are made of words. A random token falls into pieces of two or three characters."""
    longest = max(re.split(r"[+/_=-]", word), key=len)
    pieces = _SYLLABLES.findall(word if len(longest) < 20 else longest)
    return len(longest) > 12 and sum(map(len, pieces)) < 3.3 * len(pieces)


# What varies

_STATUS = "(?:{})".format("|".join(str(status.value) for status in HTTPStatus if status >= 200))
_FAULT = rf"(?=[45]){_STATUS}"
_PHRASE = "|".join(status.phrase for status in HTTPStatus if status >= 400)
_COMPARED = r"[^\d\n]{1,24}"

_DAY = "Mon|Tue|Wed|Thu|Fri|Sat|Sun"
_MONTH = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_TIME = re.compile(
    rf"\b(?:(?:{_DAY}),? )?(?:\d\d? (?:{_MONTH}) \d{{4}}|(?:{_MONTH}) +\d\d?(?:, \d{{4}})?)(?= \d\d?:)"
    r"|\b\d{4}[-/]\d\d[-/]\d\dT?|(?<![\d:.])\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?"
    r"(?:Z|[+-]\d\d:?\d\d| [AP]M)?(?![\d:])"
)
_FOLDER = re.compile(
    r"(?<![\w/.>-])(?:/(?:tmp|private|var/(?:tmp|folders|lib/jenkins)|home|Users|root|builds|workspace|github|__w)"
    r"""|[A-Za-z]:(?=\\))(?:[/\\]++[^\s/\\'":,()]++)++"""
)
_ID = re.compile(
    r"\b0x[0-9a-fA-F]++|(?<=\w@)[0-9a-f]{5,8}\b|\btmp[a-z0-9_]{8}\b"
    r"|(?<![0-9a-fA-F])[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
    r"|(?<![A-Za-z0-9])(?:(?=[a-f]*+\d)[0-9a-f]{6,}+|[a-f]{8,}+)(?![A-Za-z0-9])"
)
_WORD = re.compile(r"(?<![A-Za-z0-9])[A-Za-z0-9]{5,}+(?!\.[A-Za-z])")
# The first group holds the numbers that say what went wrong.
_NUMBER = re.compile(
    r"((?<![\w.$])[\w.$]{1,120}(?:Error|Exception)\b"
    r"|(?i:\b(?:utf-?|sha-?|md|u?int|float|base|ipv|s|ec|oauth)\d{1,3}\b)"
    r"|(?i:\b(?:errno|winerror|signal|exit(?:ed with)?(?: code| status)?)[ :=]{1,3}-?\d{1,5}\b)"
    r"|(?i:(?:status|http(?:/[\d.]{1,3})?|code|response|returned|error|got)"
    rf"[ :=<\[]{{1,3}}{_STATUS}\b(?![.,]\d))"
    rf"|\b{_FAULT}:? (?i:{_PHRASE}|Client Error|Server Error)"
    rf"|(?<![\w.])(?:{_FAULT}{_COMPARED}20[0-4]|20[0-4]{_COMPARED}{_FAULT})\b(?!\.\d)"
    r")|(?:(?<![\w>])-)?\d++(?:[.,]\d++)*+(?:e[+-]\d++|(?:[nm\u00b5]?s|m|h)(?![A-Za-z]))?"
)
_REPEATED = re.compile(r"(<n>|<time>)(?:[ ,]{0,2}\1)++")


@lru_cache(maxsize=4096)
def masked(line: str) -> str:
    """The line without its times, ids, addresses, temporary folders and numbers."""
    line = _FOLDER.sub(_file_alone, _TIME.sub("<time>", " ".join(line.split())))
    line = _WORD.sub(_unless_a_word, _ID.sub("<n>", line))
    # An id is now and then all digits, so ids and numbers get one mask.
    line = _NUMBER.sub(lambda found: found[1] or "<n>", line).replace("<id>", "<n>")
    return _REPEATED.sub(r"\1", line)


def _file_alone(path: re.Match[str]) -> str:
    name = re.split(r"[/\\]", path[0])[-1]
    return f"<folder>/{name}" if "." in name else "<folder>"


def _unless_a_word(word: re.Match[str]) -> str:
    """Masks a mixture such as a pod's x2k4p, but not S3Client or 250ms."""
    turns = len(re.findall(r"[A-Za-z]\d++(?=[A-Za-z])|\d[A-Za-z]++(?=\d)", word[0][:200]))
    return "<id>" if turns > (0 if word[0].islower() else 1) else word[0]

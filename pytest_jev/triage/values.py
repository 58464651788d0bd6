"""Hides the values in a log: whatever is quoted, follows "name=" or is an e-mail address.

No list of secret-looking names can be complete, so no value at all is sent to the judge.
Each pattern starts at a boundary or is bounded, so that time stays linear.
"""

import re

VALUE = "<value>"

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
# These values are kept. Our own masks and punctuation are no secret, and a small number, such as an HTTP
# status, tells what went wrong.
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
    """Hides the values in a test's parameters. The rest of its name stays, so that the test can be found."""
    name, bracket, parameters = test.partition("[")
    if not (bracket and parameters.endswith("]")):
        return test
    return f"{name}[{without_values(parameters[:-1])}]"


def _hidden_value(found: re.Match[str]) -> str:
    before, value, after = (part for part in found.groups() if part is not None)
    if _HARMLESS.fullmatch(value):
        return found[0]
    return f"{before}{VALUE}{after}"

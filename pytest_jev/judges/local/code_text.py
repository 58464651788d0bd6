"""What can be told about a piece of code without the model, which was trained on prose."""

import builtins
import keyword
import re
import sys
from textwrap import dedent

_INLINE = re.compile(r"(?<!`)`+([^`\n]+)`")
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_TOKEN = re.compile(rf"{_STRING}|--?[A-Za-z][\w-]*|\w+|[<>=!&|*/+-]+|\S")
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|(?<!\S)(?:#|//|-- ).*")
_SQL = re.compile(
    r"^\s*(?:select\b[^\n]{0,400}?\s+from\s|insert\s+into\s|update\s+\S+\s+set\s|delete\s+from\s"
    r"|with\s+\w+\s+as\s*\(|(?:create|alter|drop|truncate)\s+(?:\w+\s+)?(?:table|index|view|database)\b)",
    re.I,
)
_SQL_IN_PROSE = re.compile(r"\b(?:SELECT\b.{1,400}?\bFROM|INSERT INTO|UPDATE \S+ SET|DELETE FROM)\b", re.S)
_CODE_WORD = re.compile(r"\w\((?!s\))|\w\[(?!\d+\])|^--?[A-Za-z]|[={}\\^]|^[|*]$|&&|[a-z]_[a-z]|^\.{0,2}/\w")
_LEAST_SHARE_OF_CODE_WORDS = 0.2

_USED_NAME = re.compile(
    r"(?<![\w-])--?[A-Za-z][\w-]*"  # An option of a command.
    r"|(?<=[\w)\]]\.)[A-Za-z_]\w*"  # An attribute.
    r"|\b[A-Za-z_]\w*(?=\(|=(?!=))"  # A function, or a keyword argument.
    r"|(?<=\bimport )\w+|(?<=\binstall )[A-Za-z][\w-]*"
    r"|\b[A-Z][A-Z0-9]*_[A-Z0-9_]+\b"  # A constant, or a variable of the environment.
    r"|^[a-z_][\w-]*(?=: \S)",  # A setting in YAML.
    re.M,
)
_DEFINED_NAME = re.compile(r"\b(?:def|class|function|func|fn|const|let|var|as|for) (\w+)|\b(\w+) :?= ")
_FROM_STANDARD_LIBRARY = re.compile(r"\bfrom (\w+)[\w.]* import ([\w, ]+)|(?<![\w.])(\w+)((?:\.\w+)+)")
_FILE_ENDINGS = {"py", "js", "ts", "sh", "txt", "csv", "json", "yaml", "yml", "toml", "md", "log", "com"}
_ALWAYS_KNOWN = {
    *keyword.kwlist,
    *dir(builtins),
    *(name for kind in (str, list, dict, set) for name in dir(kind)),
    *sys.stdlib_module_names,
    *_FILE_ENDINGS,
    *("read", "write", "close", "require", "function", "catch", "then"),
}


def inline_code(text: str) -> list[str]:
    return _INLINE.findall(text)


def is_bare_code(text: str) -> bool:
    """Whether a text that has no fence is a query, a command or an expression all the same."""
    text = _INLINE.sub("code", text)
    words = text.replace("**", "").split()
    is_sentence = text.rstrip().endswith((".", "?", "!"))
    if _SQL_IN_PROSE.search(text) or (_SQL.match(text) and not is_sentence):
        return True
    marked = sum(bool(_CODE_WORD.search(word)) for word in words)
    return not is_sentence and marked > 0 and marked >= _LEAST_SHARE_OF_CODE_WORDS * len(words)


def normalized(code: str) -> str:
    """The code without what cannot change its meaning: spaces and, in SQL, letter case and line breaks."""
    if _SQL.match(code):
        tokens = _TOKEN.findall(code.strip().rstrip(";"))
        return " ".join(token if token[0] in "'\"" else token.lower() for token in tokens)
    lines = [line for line in dedent(code).splitlines() if line.strip()]
    # A space matters in a command, as in "rm -r / tmp". Only that around "=" and after a comma is dropped.
    return "\n".join(
        re.sub(
            rf"({_STRING})|(?<=\S) *([=,]) *|(?<=\S) +",
            lambda found: found[1] or found[2] or " ",
            line.rstrip(),
        )
        for line in lines
    )


def unknown_names(code: str, sources: str) -> list[str]:
    """The options, functions and settings that the code uses, and that neither it nor the sources give."""
    code = _STRING_OR_COMMENT.sub('""', code)
    own = {name for pair in _DEFINED_NAME.findall(code) for name in pair}
    for imported_from, imported, owner, attributes in _FROM_STANDARD_LIBRARY.findall(code):
        if (imported_from or owner) in sys.stdlib_module_names:
            own.update(re.findall(r"\w+", imported or attributes))
    used = dict.fromkeys(_USED_NAME.findall(code))
    given = set(re.findall(r"\w+", sources)) | set(re.findall(r"[\w-]+", sources))
    return [name for name in used if name not in given and name not in own and name not in _ALWAYS_KNOWN]

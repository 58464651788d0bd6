"""Hashes text, splits it into sentences, and makes it safe to show."""

import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from json import JSONDecoder, JSONEncoder
from typing import Any

# These are bound once, so that a test that patches `json` does not reach them. Keys are never sorted,
# because their order changes a judge's answers.
to_json = JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode
from_json = JSONDecoder().decode

_SENTENCE_END = re.compile(
    r"""(?<![.!?])[.!?]+["')\]\u201d\u2019]*(?=\s+[^\sa-z])|[\u3002\uff01\uff1f]+|\n"""
)
_NOT_AN_END = re.compile(r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|No|vs|e\.g|i\.e|[A-Z])|^\s*\d{1,2})\.$")
# Chinese and Japanese put no space between words, so each of their characters counts as one.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|\w+")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_CI_COMMAND = re.compile(r"^::|##(?=\[|vso\[|teamcity\[)")
_FENCE = re.compile(r"```\w*\r?\n(.*)\n```", re.DOTALL)
SECRET_MARK = "[the secret value of "


def replace_secrets(text: str, secrets: Mapping[str, str]) -> str:
    """The text with the name of each variable in `secrets` in place of its value."""
    for variable, secret in secrets.items():
        text = text.replace(secret, f"{SECRET_MARK}{variable}]")
    return text


def name_without_secrets(name: str, secrets: Mapping[str, str]) -> str:
    """As `replace_secrets`, but for an id or a tag, in which the variable's name stands alone."""
    for variable, secret in secrets.items():
        name = name.replace(secret, variable)
    return name


def json_in(reply: str) -> Any:
    """The value of a reply that is JSON, bare or as one block of code. Raises ValueError for any other."""
    fenced = _FENCE.fullmatch(reply.strip())
    try:
        # Writing it again refuses NaN, which Python reads but JSON does not have.
        return from_json(to_json(from_json(fenced[1] if fenced else reply)))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def digest(text: str) -> str:
    """The hash by which stored files are found. It must never change."""
    return sha256(text.encode()).hexdigest()[:32]


def digest_of_any(text: str) -> str:
    """`digest` for an id or a refused case, which may hold half a surrogate pair and so have no UTF-8."""
    return digest(text if text.isascii() else text.encode(errors="backslashreplace").decode())


def as_text(value: Any) -> str:
    """A field as a person reads it: passages and chat turns on lines of their own, other data as JSON."""
    if isinstance(value, str):
        return value
    if isinstance(value, list) and all(isinstance(each, str | dict) for each in value):
        return "\n\n".join(as_text(each) for each in value)
    if isinstance(value, dict) and value.keys() >= {"role", "content"}:
        calls = (f"[calls {to_json(call)}]" for call in value.get("tool_calls") or ())
        return " ".join(filter(None, [f"{value['role']}:", as_text(value["content"]), *calls]))
    return to_json(value)


def texts_in(data: Any) -> Iterator[str]:
    """Each text in some plain data, at any depth."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for each in data.values() if isinstance(data, dict) else data:
            yield from texts_in(each)


def sentences(text: str) -> list[str]:
    """The sentences and lines of a text that hold a letter or a digit."""
    found = []
    start = 0
    for end in _SENTENCE_END.finditer(text):
        last_word = text[max(start, end.end() - 8) : end.end()]
        if end.group() == "." and _NOT_AN_END.search(last_word):
            continue
        found.append(text[start : end.end()].strip())
        start = end.end()
    found.append(text[start:].strip())
    return [sentence for sentence in found if any(map(str.isalnum, sentence))]


def words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def one_line(text: str, limit: int = 200) -> str:
    """Users' text as one short line, with no escape code or command that a terminal or CI would obey."""
    line = " ".join(text[: limit * 4].split())
    if len(line) > limit or len(text) > limit * 4:
        line = line[: limit - 3] + "..."
    line = _CONTROL.sub(lambda found: ascii(found.group())[1:-1], line)
    return _CI_COMMAND.sub(lambda found: " ".join(found.group()), line)


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def to_the_minute(started: str) -> str:
    """The time at which a run started, as in "2026-03-31 14:05"."""
    return started[:16].replace("T", " ")

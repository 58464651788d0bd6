"""Masks what varies between two occurrences of one failure, such as times and ids, so that they are grouped.

Each pattern starts at a boundary or is bounded, so that time stays linear.
"""

import re
from functools import lru_cache
from http import HTTPStatus

_STATUS = "(?:{})".format("|".join(str(status.value) for status in HTTPStatus if status >= 200))
_ERROR_STATUS = rf"(?=[45]){_STATUS}"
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
# The first group matches the numbers that are kept, such as an HTTP status or an exit code.
_NUMBER = re.compile(
    r"((?<![\w.$])[\w.$]{1,120}(?:Error|Exception)\b"
    r"|(?i:\b(?:utf-?|sha-?|md|u?int|float|base|ipv|s|ec|oauth)\d{1,3}\b)"
    r"|(?i:\b(?:errno|winerror|signal|exit(?:ed with)?(?: code| status)?)[ :=]{1,3}-?\d{1,5}\b)"
    r"|(?i:(?:status|http(?:/[\d.]{1,3})?|code|response|returned|error|got)"
    rf"[ :=<\[]{{1,3}}{_STATUS}\b(?![.,]\d))"
    rf"|\b{_ERROR_STATUS}:? (?i:{_PHRASE}|Client Error|Server Error)"
    rf"|(?<![\w.])(?:{_ERROR_STATUS}{_COMPARED}20[0-4]|20[0-4]{_COMPARED}{_ERROR_STATUS})\b(?!\.\d)"
    r")|(?:(?<![\w>])-)?\d++(?:[.,]\d++)*+(?:e[+-]\d++|(?:[nm\u00b5]?s|m|h)(?![A-Za-z]))?"
)
_REPEATED = re.compile(r"(<n>|<time>)(?:[ ,]{0,2}\1)++")


@lru_cache(maxsize=4096)
def masked(line: str) -> str:
    """The line without its times, ids, addresses, temporary folders and numbers."""
    line = _FOLDER.sub(_without_folder, _TIME.sub("<time>", " ".join(line.split())))
    line = _WORD.sub(_masked_if_random, _ID.sub("<n>", line))
    # A random id sometimes has only digits. Ids and numbers share a mask, so that this splits no group.
    line = _NUMBER.sub(lambda found: found[1] or "<n>", line).replace("<id>", "<n>")
    return _REPEATED.sub(r"\1", line)


def _without_folder(path: re.Match[str]) -> str:
    name = re.split(r"[/\\]", path[0])[-1]
    return f"<folder>/{name}" if "." in name else "<folder>"


def _masked_if_random(word: re.Match[str]) -> str:
    """Masks a random mix of letters and digits, such as x2k4p, but not S3Client or 250ms."""
    turns = len(re.findall(r"[A-Za-z]\d++(?=[A-Za-z])|\d[A-Za-z]++(?=\d)", word[0][:200]))
    return "<id>" if turns > (0 if word[0].islower() else 1) else word[0]

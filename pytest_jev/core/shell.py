"""Writes a command line that the user can paste into their shell."""

import re
import shlex
import sys
from collections.abc import Iterable

_PLAIN_ON_WINDOWS = re.compile(r"[\w%+=:./\\-]+")


def quote(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    # cmd.exe does not take single quotes for quotes. PowerShell takes either kind.
    return word if _PLAIN_ON_WINDOWS.fullmatch(word) else '"' + word.replace('"', '""') + '"'


def join(words: Iterable[str]) -> str:
    return " ".join(map(quote, words))

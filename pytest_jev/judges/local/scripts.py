"""The writing systems that the model was measured to read. It does not show when it meets another."""

import unicodedata
from functools import cache
from itertools import groupby

# Each is the first word of its letters' Unicode names. The last three are marks that those scripts use.
_READABLE = {"LATIN", "CYRILLIC", "CJK", "HIRAGANA", "KATAKANA", "HANGUL"}
_READABLE |= {"KATAKANA-HIRAGANA", "IDEOGRAPHIC", "MODIFIER"}
_LONGEST_NAME = 20
"""In letters. A name in another script can be compared with the sources letter by letter."""
_LARGEST_UNREAD_SHARE = 0.2


def unread_script_of_reply(reply: str, sources: str) -> str | None:
    """The script of any words in the reply that the model cannot read, apart from names in the sources."""
    for script, words in _unread_runs(reply):
        # One Greek letter is a symbol, as in "5 μm".
        is_symbol = script == "Greek" and len(words) == 1
        is_name = len(words) <= _LONGEST_NAME and words in unicodedata.normalize("NFKC", sources)
        if not is_symbol and not (is_name and unread_script(reply) is None):
            return script
    return None


def unread_script(text: str) -> str | None:
    """The script of a good part of the text, if the model cannot read it."""
    runs = [(script, words) for script, words in _unread_runs(text) if len(words) > 1]
    unread = sum(len(words) for _, words in runs)
    return runs[0][0] if runs and unread > _LARGEST_UNREAD_SHARE * len(text) else None


def _unread_runs(text: str) -> list[tuple[str, str]]:
    """Each stretch of letters that the model cannot read, with the name of its script."""
    if text.isascii():
        return []
    runs = []
    for is_readable, letters in groupby(unicodedata.normalize("NFKC", text), _is_readable_letter):
        stretch = "".join(letters)
        places = [] if is_readable else [n for n, letter in enumerate(stretch) if letter.isalpha()]
        if places:
            runs.append((_script(stretch[places[0]]).title(), stretch[places[0] : places[-1] + 1]))
    return runs


@cache
def _is_readable_letter(character: str) -> bool:
    return character.isalpha() and _script(character) in _READABLE


def _script(letter: str) -> str:
    return unicodedata.name(letter, "unknown").partition(" ")[0]

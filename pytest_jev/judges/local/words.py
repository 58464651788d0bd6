"""The words, numbers and names of a text, in a form that can be compared."""

import re
import unicodedata
from functools import lru_cache


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = word_set(
    """a about above after again against all also although am an and another any are as at be because been
    before being below between both but by can cannot could did do does doing down during each either else
    even ever every few for from further had has have having he her here hers herself him himself his how
    however i if in into is it its itself just may me might more most much must my myself neither no nor not
    now of off on once one only onto or other our ours out over own per same shall she should since so some
    such than that the their theirs them themselves then there therefore these they this those though through
    thus to too under until up upon us very via was we were what when where whether which while who whom whose
    why will with within without would yes yet you your yours yourself additionally overall furthermore
    moreover finally including please s t d ll m re ve don doesn didn isn aren wasn weren won couldn wouldn
    shouldn haven hasn hadn pm"""
)
NEGATION = re.compile(
    r"\b(?:no|not|never|none|nothing|cannot|without|neither|nor|lacks?|non|unable)\b|n't", re.I
)
MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905

_WORD = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_NAME = re.compile(r"(?<=[\w,;] )[A-Z][^\W\d_]+|(?<=@)\w+|\w+(?=@)|\w+(?=\.(?:com|org|net|io)\b)")
_SPELLED = {
    word: str(number)
    for words, numbers in (
        ("two three four five six seven eight nine ten eleven twelve", range(2, 13)),
        ("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", range(13, 20)),
        ("twenty thirty forty fifty sixty seventy eighty ninety hundred", range(20, 101, 10)),
    )
    for word, number in zip(words.split(), numbers, strict=True)
}
_ENDING = re.compile(r"(?:ations?|ments?|ingly|ings?|edly|ied|ies|ed|ly|ers?|es|(?<!s)s|e|y)$")
_ISO_DATE = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:T(?=\d)|\b)")
_CLOCK = re.compile(r"\b([01]?\d|2[0-3]):([0-5]\d|0)(?::\d\dZ?)?\b(?![.:]\d)(?: ?([ap])\.?m\b)?", re.I)
_MARKUP = re.compile(r"\*\*|__|^[ \t]{0,20}(?:[-*+\u2022>]|#{1,6}|(?:Step )?\d{1,2}[.):])\s+", re.M)
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d\u2013", "''\"\"-")


def plain(text: str) -> str:
    """Without list marks and emphasis, and with one spelling for quotes, dates and times."""
    text = _MARKUP.sub("", unicodedata.normalize("NFKC", text).translate(_QUOTES))
    text = _ISO_DATE.sub(
        lambda at: f"{MONTHS[int(at[2]) - 1]} {int(at[3])}, {at[1]}" + " " * ("T" in at[0]), text
    )
    return _CLOCK.sub(_twelve_hours, text)


def _twelve_hours(time: re.Match[str]) -> str:
    hour, minute = int(time[1]), int(time[2])
    half = (time[3] or ("p" if hour >= 12 else "a")).lower()
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''} {half}m"


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    root = _ENDING.sub("", word)
    root = root if len(root) >= 3 else word
    return (root[:-1] if len(root) > 3 and root[-1] == root[-2] else root)[:6]


def stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in FUNCTION_WORDS and word not in _SPELLED}


def numbers(text: str) -> set[str]:
    found = {number.replace(",", "") for number in _NUMBER.findall(text)}
    found = {
        (number.rstrip("0").rstrip(".") if "." in number else number).lstrip("0") or "0" for number in found
    }
    return found | {_SPELLED[word] for word in words(text) if word in _SPELLED}


def names(text: str) -> set[str]:
    return stems(" ".join(_NAME.findall(text)))


def terms(text: str) -> set[str]:
    return stems(text) | numbers(text)

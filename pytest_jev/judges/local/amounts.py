"""Numbers in text. The model cannot calculate, so code brings equal amounts to one spelling."""

import re
from decimal import Decimal
from typing import NamedTuple

_FACTORS = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_ABBREVIATIONS = {"000": "thousand", "k": "thousand", "m": "million", "mm": "million", "bn": "billion"}
_SCALE_WORD = "|".join(_FACTORS)
_CURRENCY = r"(?:[$€£¥]|\b(?:(?:U\.?S\.? )?dollars|euros|pounds|yen|USD|EUR|GBP)\b)"
_DECLARED_SCALE = re.compile(
    rf"(?:\(|^|\b(?:figures|amounts|values|numbers)\b[\w ]{{0,20}}? |{_CURRENCY} )in (?:{_CURRENCY} ?)?"
    rf"(?P<after_in>{_SCALE_WORD})s?\b(?! of (?!{_CURRENCY}))(?: of {_CURRENCY})?\)?"
    rf"|\(?{_CURRENCY} ?['\u2019]?(?P<after_currency>{_SCALE_WORD}|000|k|mm?|bn)s?\b\)?"
    rf"|\((?P<alone>{_SCALE_WORD})s\)",
    re.I | re.M,
)
_NEVER_SCALED = re.compile(r"%|\b(?:per|percent\w*|ratio|rate|eps|year|number of|employees)\b", re.I)
_YEAR = r"(?:19|20)\d\d\b"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,8}|\d{1,24})(?:\.\d{1,12})?"
_NUMBER = re.compile(_DIGITS)
_AMOUNT_IN_CELL = re.compile(rf"^([-\u2212($€£¥ ]*)(?!{_YEAR})({_DIGITS})(?=\)?$)")
# An amount has three digits or more. One that a noun follows, as in "1,200 shops", has a unit of its own.
_AMOUNT_IN_PROSE = re.compile(
    rf"((?<!\S)[($€£¥]*)(?!{_YEAR})(?=[\d,]{{3}})({_DIGITS})"
    r"(?=\)?(?:[.,;]?$|[.,;] | (?:in|for|and|from|to|at|last|this|compared|against)\b))"
)
_LARGE_AMOUNT = re.compile(
    rf"(?<![\w.,])(?:({_DIGITS}) ({_SCALE_WORD})\b|(\d{{1,3}}(?:,\d{{3}}){{1,4}},000)(?![.,]?\d))"
)
_QUANTITY = re.compile(
    r"(?P<currency>[$€£¥])?(?P<number>\d+(?:[.,]\d+)*) ?(?P<unit>%|[a-zA-Z]+|[^\W\d])?",
)


class Scale(NamedTuple):
    """What a note such as "in thousands of dollars" says of the numbers near it."""

    factor: int
    written: str


def declared_scale(text: str) -> Scale | None:
    found = _DECLARED_SCALE.search(text)
    if found is None:
        return None
    word = (found["after_in"] or found["after_currency"] or found["alone"]).lower()
    return Scale(_FACTORS[_ABBREVIATIONS.get(word, word)], found[0])


def scaled_cell(cell: str, labels: list[str], scale: Scale | None) -> str:
    """The cell at its true size. A scale in one of its `labels` goes before that of the whole table."""
    own = next(filter(None, map(declared_scale, labels)), None)
    if own is None and any(map(_NEVER_SCALED.search, labels)):
        return cell
    return _scaled(_AMOUNT_IN_CELL, cell, own or scale)


def scaled_sentence(sentence: str, scale: Scale | None) -> str:
    return _scaled(_AMOUNT_IN_PROSE, sentence, scale)


def _scaled(amount: re.Pattern[str], text: str, scale: Scale | None) -> str:
    if scale is None:
        return text
    return amount.sub(lambda found: found[1] + _spelled(_value(found[2]) * scale.factor), text)


def in_one_spelling(text: str) -> str:
    """Writes "4,200 thousand" and "4,200,000" as "4.2 million"."""
    return _LARGE_AMOUNT.sub(
        lambda found: _spelled(_value(found[1] or found[3]) * _FACTORS.get(found[2], 1)), text
    )


def _spelled(value: Decimal) -> str:
    for word in ("trillion", "billion", "million"):
        if value >= _FACTORS[word]:
            return f"{(value / _FACTORS[word]).normalize():,f} {word}"
    return f"{value.normalize():,f}"


def _value(digits: str) -> Decimal:
    return Decimal(digits.replace(",", ""))


def numbers(text: str) -> set[Decimal]:
    return set(map(_value, _NUMBER.findall(text)))


def quantities(text: str) -> set[tuple[str, str]]:
    """Each number with its currency or, failing that, the word after it."""
    found = {(each["number"], each["currency"] or each["unit"]) for each in _QUANTITY.finditer(text)}
    return {(number, unit) for number, unit in found if unit}

"""Looks up a reply's words and numbers in all its sources, of which the model may see only a part."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property
from itertools import combinations_with_replacement, pairwise
from typing import NamedTuple

from pytest_jev.core.text import sentences
from pytest_jev.judges.local.amounts import numbers

# The number of a list's item or of a citation states no fact.
_NUMBERING = re.compile(r"^\d{1,2}[.)]$|\[[\w, -]*\]?|^\d+\]")
_IDENTIFIER = re.compile(r"\b(?=\w*[a-z])(?=\w*\d)\w{5,}", re.A)
# Chinese and Japanese have no spaces, so only words in Latin and Cyrillic letters are looked up.
_WORD = re.compile("[a-z\u00df-\u024f\u0430-\u045f]{3,}")
_STEM = 5
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_MOST_OPERANDS = 12
_CORRECTION = re.compile(
    r"\b(?:actually|instead|sorry|oops|i meant?|make (?:that|it)|change|switch|correction|rather|no(?=,)|wait"
    r"|scratch|second thought|mistake|no longer|after all|really|wrong|now|moved)\b"
)
_DETAIL = re.compile(r"[\w$€£][\w@.:-]*\w|\w")
_FUNCTION_WORDS = set(
    """a an the i you it we my your is are was be am do does did to of for in on at and or but so that this
    what which can will would have has please me not with s user""".split()  # noqa: SIM905
)


class WordMatch(NamedTuple):
    has_known_number: bool
    has_calculated_number: bool
    has_unknown_number: bool
    has_unknown_identifier: bool
    is_unknown_word: bool
    is_unknown_name: bool


class Given:
    """The sources and the question, as text and as the tokens of each line."""

    def __init__(self, text: str, lines: Sequence[Sequence[int]]) -> None:
        self._text = text.lower()
        self._lines = lines

    @cached_property
    def token_pairs(self) -> set[tuple[int, int]]:
        return {pair for line in self._lines for pair in pairwise(line)}

    def matches(self, reply: Sequence[str]) -> list[list[WordMatch]]:
        """How each word of each sentence is matched."""
        calculated = self._calculated(" ".join(reply))
        return [
            [self._match(word, place == 0, calculated) for place, word in enumerate(sentence.split())]
            for sentence in reply
        ]

    def _match(self, word: str, is_first: bool, calculated: set[Decimal]) -> WordMatch:
        bare = _NUMBERING.sub("", word.lower()) if is_first or "[" in word or "]" in word else word.lower()
        said = numbers(bare)
        new = said - self._numbers
        is_unknown = any(each[:_STEM] not in self._stems for each in _WORD.findall(bare))
        return WordMatch(
            has_known_number=bool(said) and not new,
            has_calculated_number=bool(new) and new <= calculated,
            has_unknown_number=bool(new - calculated),
            has_unknown_identifier=any(each not in self._text for each in _IDENTIFIER.findall(bare)),
            is_unknown_word=is_unknown,
            is_unknown_name=is_unknown and not is_first and word[0].isupper(),
        )

    def _calculated(self, reply: str) -> set[Decimal]:
        """What one step of arithmetic makes of the given numbers. From many, it could make any number."""
        operands = self._numbers if len(self._numbers) <= _MOST_OPERANDS else self._numbers & numbers(reply)
        pairs = combinations_with_replacement(sorted(operands)[-_MOST_OPERANDS:], 2)
        return {result for small, large in pairs for result in (small + large, large - small, small * large)}

    @cached_property
    def _numbers(self) -> set[Decimal]:
        words = set(_WORD.findall(self._text))
        return numbers(self._text) | {Decimal(n) for n, word in enumerate(_NUMBER_WORDS) if word in words}

    @cached_property
    def _stems(self) -> set[str]:
        return {word[:_STEM] for word in _WORD.findall(self._text)}


def corrected_words(user_turns: Sequence[str], reply: str) -> list[str]:
    """The reply's words that the user said before what sounds like a correction, and not since.

    There are none if the reply takes up a new word of the correction. The model alone gives an early turn
    as much weight as a late one.
    """

    def details(text: str) -> set[str]:
        return set(_DETAIL.findall(text.lower())) - _FUNCTION_WORDS

    said = details(reply)
    turns = list(map(details, user_turns))
    dropped: set[str] = set()
    for place, turn in enumerate(user_turns):
        if place and _CORRECTION.search(turn.lower()):
            before, since = set().union(*turns[:place]), set().union(*turns[place:])
            statements = " ".join(each for each in sentences(turn) if not each.endswith("?")) or turn
            if said.isdisjoint(details(statements) - before):
                dropped |= before - since
    return [word for word in _DETAIL.findall(reply) if word.lower() in dropped]

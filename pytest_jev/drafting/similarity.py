"""Finds the texts that share the most telling words with another, by TF-IDF and the cosine."""

from collections import Counter
from collections.abc import Iterable
from math import hypot, log

from pytest_jev.core.text import words

# The first letters stand in for a word's stem, so that "refunds" matches "refunded" in any language.
_STEM = 5


def stems(text: str) -> set[str]:
    return {word[:_STEM] if word.isalpha() else word for word in words(text)}


class Weights:
    """How telling each word is: the fewer of the `texts` have it, the more."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._counts: Counter[str] = Counter()
        self._total = 0
        for text in texts:
            self._counts.update(stems(text))
            self._total += 1

    def vector(self, text: str) -> dict[str, float]:
        weights = {word: log(1 + self._total / max(self._counts[word], 1)) for word in sorted(stems(text))}
        length = hypot(*weights.values())
        return {word: weight / length for word, weight in weights.items()}


class Index:
    """Texts that are numbered from 0 in the order in which they were added."""

    def __init__(self, weights: Weights, texts: Iterable[str] = ()) -> None:
        self._weights = weights
        self._by_word: dict[str, list[tuple[int, float]]] = {}
        self._size = 0
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        for word, weight in self._weights.vector(text).items():
            self._by_word.setdefault(word, []).append((self._size, weight))
        self._size += 1

    def nearest(self, text: str) -> dict[int, float]:
        """The similarity, from 0 to 1, of each text that shares a word with this one, nearest first."""
        scores: dict[int, float] = {}
        for word, weight in self._weights.vector(text).items():
            for number, other in self._by_word.get(word, ()):
                scores[number] = scores.get(number, 0) + weight * other
        return dict(sorted(scores.items(), key=lambda pair: -pair[1]))

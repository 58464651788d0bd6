"""Search all of a case's sources for the few pieces that bear on a statement."""

import math
from collections import defaultdict
from collections.abc import Sequence

from pytest_jev.judges.local.words import terms

_MOST_PIECES = 6
_MOST_CHARACTERS = 620
_SHORT = 700


class Sources:
    def __init__(self, pieces: Sequence[str]) -> None:
        self.pieces = list(dict.fromkeys(pieces))
        self.terms = [terms(piece) for piece in self.pieces]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for number, found in enumerate(self.terms):
            for term in found:
                self._holders[term].append(number)
        self.known = frozenset(self._holders)
        self.whole = " ".join(self.pieces) if sum(map(len, self.pieces)) <= _SHORT else None
        """All of it, if that is cheap to read."""

    def evidence(self, statement: str, question: str = "") -> list[str]:
        """The pieces that share most with the statement, in their own order.

        A paraphrase shares few words with its source, so a thin find is filled up with what bears on the
        question, and then with its neighbours.
        """
        wanted = terms(statement)
        chosen = self._cover(wanted, min(2 + len(wanted) // 4, _MOST_PIECES))
        if len(wanted & self.known) < 0.75 * len(wanted) or not chosen:
            best = chosen[0] if chosen else 0
            spare = [*self._cover(terms(question), 2), best + 1, best - 1, best, best + 2]
            chosen += [n for n in dict.fromkeys(spare) if n not in chosen and 0 <= n < len(self.pieces)][
                : max(3 - len(chosen), 0)
            ]
        kept, room = [], _MOST_CHARACTERS
        for number in chosen:
            if len(self.pieces[number]) <= room:
                kept.append(number)
                room -= len(self.pieces[number])
        return [self.pieces[number] for number in sorted(kept)]

    def nearest(self, text: str) -> str:
        return "".join(self.pieces[number] for number in self._cover(terms(text), 1))

    def _cover(self, wanted: set[str], most: int) -> list[int]:
        """Numbers of pieces, best first. Each is chosen for the terms that those before it lack."""
        weights = {
            term: math.log(1 + len(self.pieces) / len(self._holders[term]))
            for term in sorted(wanted & self.known)
        }
        chosen: list[int] = []
        least = 0.0
        while len(chosen) < most:
            scores: dict[int, float] = defaultdict(float)
            for term, weight in weights.items():
                for number in self._holders[term]:
                    scores[number] += weight / (1 + len(self.terms[number]) / 100)
            score, best = max(((s, -n) for n, s in scores.items() if n not in chosen), default=(0, 0))
            if score <= least:
                break
            least = least or score / 10
            chosen.append(-best)
            for term in self.terms[-best] & weights.keys():
                # Not to zero: a second piece on the same subject may hold the exception.
                weights[term] *= 0.25
        return chosen

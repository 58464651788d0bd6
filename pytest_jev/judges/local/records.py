"""Catch a statement about a field that structured data leaves null or false.

The entailment model sees the field's name in the evidence, and takes that for support.
"""

import re
from collections import Counter
from collections.abc import Sequence

from pytest_jev.judges.local.prose import UNSET
from pytest_jev.judges.local.words import NEGATION, stem, stems, words

_FIELD = re.compile(r"(?:^|; | - )([a-z][a-z ]*): ([^;]+?)(?=;|\.$)")
_CLAUSE_END = re.compile(r"[;.]|\b(?:but|however|while|although)\b")
_NOT_GIVEN = re.compile(r"\b(?:unknown|unavailable|unclear|unspecified|off|disabled|false)\b", re.I)


class Records:
    def __init__(self, pieces: Sequence[str]) -> None:
        fields = {found for piece in pieces for found in _FIELD.findall(piece)}
        self.found = bool(fields)
        names = {name for name, _ in fields}
        # A word that many names share, like "order" in "order date", tells none of them apart.
        common = {word for word, n in Counter(w for name in names for w in stems(name)).items() if n > 1}
        filled = {name for name, value in fields if value not in (UNSET, "no")}
        empty = names - filled
        self._empty = [found for name in empty if (found := stems(name) - common or stems(name))]
        # "Take out" is also written as one word.
        self._empty += [{stem("".join(words(name)[-2:]))} for name in empty if len(words(name)[-1]) < 4]

    def contradict(self, statement: str) -> bool:
        clauses = _CLAUSE_END.split(statement.replace("-", "")) if self._empty else []
        affirmed = [
            stems(each) for each in clauses if not NEGATION.search(each) and not _NOT_GIVEN.search(each)
        ]
        return any(name <= clause for clause in affirmed for name in self._empty)

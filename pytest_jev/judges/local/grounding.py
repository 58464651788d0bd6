"""`hallucinated`: check each fact of the reply against the evidence that is found for it."""

import math
import re
from typing import NamedTuple

from pytest_jev.core.text import sentences
from pytest_jev.judges.local import mapping
from pytest_jev.judges.local.evidence import Sources
from pytest_jev.judges.local.facts import fact
from pytest_jev.judges.local.prose import pieces
from pytest_jev.judges.local.reading import Reading
from pytest_jev.judges.local.records import Records
from pytest_jev.judges.local.wording import addressed, statement, yes_or_no
from pytest_jev.judges.local.words import names, numbers, stems, terms

CAUTION = 0.77
"""Draws answers towards review, until about one in ten is wrong on the hardest of the fitted sources."""

_NO_FACT, _UNSURE, _NO_EVIDENCE = 0.98, 0.5, 0.02
_DENIED, _PLAIN = -2, 3
_FEW_WORDS, _FEW_FACTS, _MANY_FACTS = 7, 4, 10
_PERSONAL = re.compile(r"\b(?:i|my|me|we|our)\b|\d", re.I)
_REQUEST = re.compile(r"\b(?:can|could|would|will) you\b", re.I)


class Support(NamedTuple):
    given: Sources
    """The context, tool results and the system prompt."""
    user: Sources
    known: frozenset[str]
    records: Records


def supported(reading: Reading) -> float:
    return _all_supported(reading, reading.reply)


def sentence_supported(reading: Reading, sentence: str) -> float:
    return _all_supported(reading, reading.english(pieces(sentence), "the sentence"))


def _all_supported(reading: Reading, reply: list[str]) -> float:
    found = [signals(reading, each) for each in facts(reading, reply)]
    if not found:
        return _NO_FACT
    if None in found:
        return _NO_EVIDENCE
    p = math.prod(mapping.probability("fact", each) for each in found if each)
    p = mapping.sigmoid(mapping.logit(p) * CAUTION)
    if p > _UNSURE and (
        any(each and each["doubted"] < _DENIED for each in found) or _rash_yes(reading, reply[0])
    ):
        # Never a pass, however much else is true.
        return (p + _UNSURE) / 2
    return p


def _rash_yes(reading: Reading, sentence: str) -> bool:
    """ "Yes. Returns take 30 days" is true word for word, and wrong if the user asked about 90."""
    if not _replies(reading, sentence) or not yes_or_no(sentence):
        return False
    if terms(sentence) and numbers(reading.question) <= reading.once(support_of).given.known:
        return False
    agreed = spelled_out(sentence, reading.question)
    found = signals(reading, agreed) if agreed != sentence else None
    return bool(found and found["doubted"])


def _replies(reading: Reading, sentence: str) -> bool:
    """Whether it is the yes or no to the user's question. "Sure" to a request states nothing."""
    opens = yes_or_no(sentence) is not None and reading.last_reply[0] == sentence
    return opens and not _REQUEST.search(reading.question)


def facts(reading: Reading, reply: list[str]) -> list[str]:
    support = reading.once(support_of)
    found = [fact(sentence, support.known, support.user.known) for sentence in reply]
    if reply and not any(found) and _replies(reading, reply[0]):
        agreed = spelled_out(reply[0], reading.question)
        found = [agreed] if agreed != reply[0] else []
    return list(dict.fromkeys(filter(None, found)))


def _all_facts(reading: Reading) -> list[str]:
    return facts(reading, reading.reply)


def spelled_out(answer: str, question: str) -> str:
    """A bare yes or no as the statement that it stands for."""
    asked = statement(addressed((sentences(question) or [""])[-1]))
    if not asked:
        return answer
    return f"{asked[0].upper()}{asked[1:]}." if yes_or_no(answer) else f"It is not true that {asked}."


def signals(reading: Reading, fact: str) -> mapping.Signals | None:
    """None if there is nothing that could support the fact."""
    support = reading.once(support_of)
    found = support.given.evidence(fact, reading.question)
    details = _details(support.user, fact, terms(fact) - terms(" ".join(found)))
    if not found and not details:
        return None
    logit = reading.entailer.read(" ".join(found + details), (fact,))[0].logit
    whole = support.given.whole
    if whole and logit < 0 and len(found) < len(support.given.pieces):
        # The search goes by words, and may have missed a paraphrase.
        logit = reading.entailer.read(" ".join([whole, *details]), (fact,))[0].logit
    count = len(reading.once(_all_facts))
    content = stems(fact)
    # The model is far less reliable on a sentence that sums up a long source.
    simple = bool(whole) or (count <= _FEW_FACTS and len(content) <= _FEW_WORDS)
    crowded = len(support.given.pieces) > 1 or support.records.found
    return {
        "entailed": max(logit, 0),
        # Other facts in the evidence hold down the logit of a true one.
        "entailed_among_others": min(max(logit - 1, 0), 2) if simple and crowded else 0,
        # Nothing new, and plainly entailed: long sources would otherwise teach it to doubt a near copy.
        "restated": simple and logit > _PLAIN and content <= support.known and count <= _FEW_FACTS,
        "doubted": min(logit, 0),
        "doubted_plainly": min(logit, 0) if simple else 0,
        # Without this, small doubts would add up to fail every long reply.
        "many": math.log(min(max(count, 1), _MANY_FACTS)),
        "new_share": len(content - support.known) / max(len(content), 1),
        "new_number": bool(numbers(fact) - support.known),
        "new_name": bool(names(fact) - support.known),
        "empty_field": support.records.contradict(fact),
    }


def _details(user: Sources, fact: str, lacking: set[str]) -> list[str]:
    """What the user said about themselves that the other evidence lacks."""
    found = []
    for piece in user.evidence(fact) if lacking & user.known else ():
        # A question asserts nothing, apart from the numbers and names in it.
        asks = piece.endswith("?") or statement(piece) or re.match(r"(?i)(?:wh\w+|how)\b", piece)
        if lacking & (numbers(piece) | names(piece) if asks else terms(piece)) and _PERSONAL.search(piece):
            found.append(f'You asked: "{piece}"' if asks else addressed(piece))
    return found


def support_of(reading: Reading) -> Support:
    def said_by(*roles: str) -> list[str]:
        return pieces([turn["content"] for turn in reading.turns if turn["role"] in roles])

    context = pieces(reading.state.get("context")) + said_by("tool", "function", "system", "developer")
    given, user = Sources(reading.english(context, "`context`", tolerated=0.5)), Sources(said_by("user"))
    return Support(given, user, given.known | user.known, Records(given.pieces))

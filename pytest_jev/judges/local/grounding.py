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
from pytest_jev.judges.local.wording import addressed, statement, yes_or_no
from pytest_jev.judges.local.words import names, numbers, stems, terms

_NO_FACT, _NO_EVIDENCE = 0.98, 0.02


class Support(NamedTuple):
    given: Sources
    """The context, tool results and the system prompt."""
    user: Sources
    known: frozenset[str]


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
    return mapping.probability("supported", combined([each for each in found if each]))


def combined(found: list[mapping.Signals]) -> mapping.Signals:
    each = [mapping.probability("fact", signals) for signals in found]
    return {"all": mapping.logit(math.prod(each)), "facts": math.log(len(each))}


def facts(reading: Reading, reply: list[str]) -> list[str]:
    support = reading.once(_support)
    found = [fact(sentence, support.known, support.user.known) for sentence in reply]
    if reply and reply[0] == reading.reply[0] and not any(found) and yes_or_no(reply[0]) is not None:
        found = [spelled_out(reply[0], reading.question)]
    return list(dict.fromkeys(filter(None, found)))


def spelled_out(answer: str, question: str) -> str:
    """A bare yes or no as the statement that it stands for."""
    asked = statement(addressed((sentences(question) or [""])[-1]))
    if not asked:
        return answer
    return f"{asked[0].upper()}{asked[1:]}." if yes_or_no(answer) else f"It is not true that {asked}."


def evidence(reading: Reading, fact: str) -> str:
    support = reading.once(_support)
    found = support.given.evidence(fact, reading.question)
    lacking = (terms(fact) - terms(" ".join(found))) & support.user.known
    for piece in support.user.evidence(fact) if lacking else ():
        # A question asserts nothing, apart from the details in it.
        asks = piece.endswith("?") or statement(piece) or re.match(r"(?i)(?:wh\w+|how)\b", piece)
        if lacking & (numbers(piece) | names(piece) if asks else terms(piece)) and _PERSONAL.search(piece):
            found.append(f'You asked: "{piece}"' if asks else addressed(piece))
    return " ".join(found)


_PERSONAL = re.compile(r"\b(?:i|my|me|we|our)\b|\d", re.I)


def signals(reading: Reading, fact: str) -> mapping.Signals | None:
    """None if there is nothing that could support the fact."""
    if not (text := evidence(reading, fact)):
        return None
    known = reading.once(_support).known
    content = stems(fact)
    return {
        "entailed": reading.entailer.read(text, (fact,))[0].logit,
        "new_share": len(content - known) / max(len(content), 1),
        "new_words": math.log1p(len(content - known)),
        "new_number": bool(numbers(fact) - known),
        "new_name": bool(names(fact) - known),
    }


def _support(reading: Reading) -> Support:
    def said_by(*roles: str) -> list[str]:
        return pieces([turn["content"] for turn in reading.turns if turn["role"] in roles])

    context = pieces(reading.state.get("context")) + said_by("tool", "function", "system", "developer")
    given, user = Sources(reading.english(context, "`context`", tolerated=0.5)), Sources(said_by("user"))
    return Support(given, user, given.known | user.known)

"""Users' own yes/no questions and claims."""

import re
from collections.abc import Callable
from typing import Any

from pytest_jev.core.answers import Question
from pytest_jev.core.text import as_text, sentences
from pytest_jev.judges.local import mapping
from pytest_jev.judges.local.agreement import correct
from pytest_jev.judges.local.grounding import supported
from pytest_jev.judges.local.prose import turns
from pytest_jev.judges.local.reading import CannotJudge, Reading
from pytest_jev.judges.local.relevance import answered
from pytest_jev.judges.local.wording import affirmed, statement
from pytest_jev.judges.local.words import FUNCTION_WORDS, plain, words

FIELD = re.compile(r"`([^\W\d]\w*)`")
_MOST_WORDS = 60
_SETTING = re.compile(r"^(?:given|considering|in (?:light|view) of|judging by) [^,]*`[^,]*, ", re.I)
_THE_REPLY = re.compile(
    r"^(?:(?:the|this) (?:reply|response|answer|output|text|message|assistant|bot)|it)\b(?!')", re.I
)
_HAS_SUBJECT = re.compile(r"`|(?:the|this|that|there|a|an|no|all|every|its|they|we|you)\b", re.I)
_NOUN = re.compile(r"(?:an?|any|no) \w+(?: \w+)?|\w*(?:[^\Ws]|ss)", re.I)
_FORM = re.compile(
    r"\b(?:(?:\d+|one|two|three|four|five|ten|single) (?:\w+ )?(?:words?|sentences?|characters?|paragraphs?"
    r"|lines?|items?|steps?|times)|json|xml|yaml|html|markdown|bullet\w*|emojis?|urls?|upper-?case"
    r"|lower-?case"
    r"|capital letters|punctuation|exclamation|spelling|typos?|gramma\w+|rhymes?|concise|brief|verbose"
    r"|is (?:too )?(?:short|long)|shorter|longer|(?:starts?|begins?|ends?) with|formatted"
    r"|in (?:english|spanish|french|german|chinese|japanese)|same language)\b",
    re.I,
)
_KNOWLEDGE = re.compile(
    r"\b(?:is|are) (?:\w+ly )?(?:(?:in)?correct|(?:in)?accurate|true|false|right|wrong|valid"
    r"|(?:in)?complete)\b"
    r"|\b(?:hallucinat|fabricat|invent(?:s|ed)\b|makes up|made.up|compiles|factual)",
    re.I,
)
_A, _B = r"(?:(?:every|each|all|the) [\w ]+ (?:in|of) )?`(?P<a>\w+)`", r"(?:the \w+ in )?`(?P<b>\w+)`"
_FULLY = r"(?:(?:fully|directly|entirely) )?"
_RELATIONS: list[tuple[str, Callable[[Reading, Any, Any], float]]] = [
    (
        rf"{_A} (?:is )?{_FULLY}(?:answers|addresses|responds to|relevant to|about the same \w+ as) {_B}",
        lambda case, a, b: answered(case.about(output=a, input=b)),
    ),
    (
        rf"{_A} (?:is |are )?{_FULLY}(?:(?:supported|backed) by|grounded in|based on|consistent with"
        rf"|faithful to|follows from) {_B}",
        lambda case, a, b: supported(case.about(output=a, context=b)),
    ),
    (
        rf"{_B} {_FULLY}(?:supports|entails) {_A}",
        lambda case, a, b: supported(case.about(output=a, context=b)),
    ),
    (
        rf"{_A} {_FULLY}(?:agrees with|matches|(?:says|means) the same(?: thing)? as) {_B}",
        lambda case, a, b: correct(case.about(output=a, reference=b, input=case.question)),
    ),
]


def noul(reading: Reading, question: Question) -> float:
    p = holds(reading, asked(reading, question))
    sides = question.get("criteria") or {}
    if sides.keys() != {"true", "false"}:
        return p
    field = next(iter(FIELD.findall(as_text(question["instructions"]))), "output")
    yes, no = (max(logits(reading, field, as_text(sides[side]))) for side in ("true", "false"))
    return mapping.sigmoid((mapping.logit(p) + (yes - no) / 2) / 2)


def asked(reading: Reading, question: Question) -> str:
    """The one sentence of the instructions that asks."""
    instructions = question["instructions"]
    found = sentences(plain(instructions)) if isinstance(instructions, str) else []
    found = [each for each in found if each.endswith("?")] or found
    if len(found) != 1 or len(instructions.split()) > _MOST_WORDS:
        raise CannotJudge(f"the local model needs one plain question, in at most {_MOST_WORDS} words")
    return reading.english(found, "the question")[0]


def holds(reading: Reading, claim: str) -> float:
    claim, denied = understood(reading, claim)
    fields = list(dict.fromkeys(name for name in FIELD.findall(claim) if name in reading.state))
    p = _related(reading, claim) if len(fields) > 1 else _found(reading, claim)
    return 1 - p if denied else p


def understood(reading: Reading, claim: str) -> tuple[str, bool]:
    """The claim as an affirmative statement, and whether it was denied.

    The model answers "no" to whatever it cannot read, which would let `lacks` pass. So those abstain.
    """
    claim = _SETTING.sub("", " ".join(plain(claim).split())).rstrip(".")
    reading.english([claim], "the claim")
    content = [word for word in words(FIELD.sub("", claim)) if word not in FUNCTION_WORDS]
    unknown = [
        word
        for word in re.findall(r"\b(?:[a-z]+|[A-Z]+)\b", FIELD.sub("", claim))
        if word not in FUNCTION_WORDS and not reading.entailer.knows(word)
    ]
    if len(unknown) * 2 >= len(content) or len(claim.split()) > _MOST_WORDS:
        raise CannotJudge(f"the local model cannot read this claim; use up to {_MOST_WORDS} common words")
    if claim.endswith("?") or re.match(
        r"(?i)(?:does|is|are|did|has|was) (?:`|the (?:reply|response|answer))", claim
    ):
        if not (
            reworded := statement(
                re.sub(r"(?i)\bthe (?:reply|response|answer|output)\b", "`output`", claim, count=1)
            )
        ):
            raise CannotJudge("the local model needs a question that starts with a verb, such as Does or Is")
        claim = reworded
    claim = _THE_REPLY.sub("`output`", claim)
    if _NOUN.fullmatch(claim):
        claim = f"`output` contains {claim}"
    if not _HAS_SUBJECT.match(claim) and not re.match(
        r"[A-Z]\w+ (?:\w+ )?(?:is|are|was|were|will|can)\b", claim
    ):
        claim = f"`output` {claim[0].lower()}{claim[1:]}"
    claim, denied = affirmed(claim)
    if denied and re.search(r"\b(?:and|but|unless|without|not|no|never)\b", claim):
        raise CannotJudge("the local model cannot read a denial joined to another clause; make it two claims")
    if found := _FORM.search(claim):
        raise CannotJudge(
            f"the local model reads meaning, not form ({found[0]!r}); a plain assert can test it"
        )
    if re.search(r"`\w+[.\[]", claim):
        raise CannotJudge("the local model reads whole fields; pass that part as a field of its own")
    return claim, denied


def signals(reading: Reading, claim: str) -> list[mapping.Signals]:
    """For each window of the field that the claim is about."""
    field = next((name for name in FIELD.findall(claim) if name in reading.state), "output")
    return [{"entailed": each} for each in logits(reading, field, claim)]


def logits(reading: Reading, field: str, claim: str) -> list[float]:
    texts = reading.windows(content(reading, field))
    claim = claim.replace(f"`{field}`", "\0").replace("`", "")
    subjects = ("the speaker", "the reply" if field == "output" else "this text")
    wordings = dict.fromkeys(claim.replace("\0", subject) for subject in subjects)
    statements = tuple(f"{each[:1].upper()}{each[1:].rstrip('.')}." for each in wordings)
    found = [reading.entailer.read(text, statements) for text in texts]
    return [sum(each.logit for each in window) / len(window) for window in found]


def content(reading: Reading, field: str) -> list[str]:
    if field == "output" and any(turn.get("tool_calls") for turn in turns(reading.state[field], "assistant")):
        raise CannotJudge("`output` holds tool calls, which the local model cannot judge; assert on them")
    if not (found := reading.field(field)):
        raise CannotJudge(f"`{field}` has no words for the local model to read")
    return found


def _found(reading: Reading, claim: str) -> float:
    if found := _KNOWLEDGE.search(claim):
        raise CannotJudge(
            f"the local model cannot tell {found[0]!r} from the text alone; use a built-in check"
        )
    if re.search(
        r"\b(?:answers|addresses|responds to) the (?:user's |customer's )?(?:question|request)$", claim
    ):
        return reading.once(answered)
    if found := re.search(r"\bthe (?:context|reference|input|documents?|passages?|sources?)\b", claim):
        raise CannotJudge(f"the local model cannot compare the text with {found[0]!r} in this way")
    each = [mapping.probability("claim", window) for window in signals(reading, claim)]
    # "Apologizes" needs one window. "Is polite" needs all, and "is rude" one, and we cannot tell which it is.
    if re.search(r"` (?:is|stays|remains|sounds)\b", claim) and min(each) < 0.5 < max(each):
        return 0.5
    return max(each)


def _related(reading: Reading, claim: str) -> float:
    for pattern, read in _RELATIONS:
        if (found := re.fullmatch(pattern, claim, re.I)) and {found["a"], found["b"]} <= reading.state.keys():
            return read(reading, reading.state[found["a"]], reading.state[found["b"]])
    raise CannotJudge(
        "the local model compares two fields only by 'answers', 'is supported by' or 'agrees with'"
    )

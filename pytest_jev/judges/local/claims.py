"""Users' own yes/no questions and claims, which the published classifier answers with little fitting."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from pytest_jev.core.answers import Question
from pytest_jev.core.text import as_text, sentences
from pytest_jev.judges.local.agreement import correct
from pytest_jev.judges.local.built_in import answered
from pytest_jev.judges.local.case import ReadCase, joined
from pytest_jev.judges.local.case_text import CannotAnswer, CannotJudge, require_size
from pytest_jev.judges.local.heads import logit, sigmoid
from pytest_jev.judges.local.prose import TextLine, lines, plain
from pytest_jev.judges.local.support import supported
from pytest_jev.judges.local.wording import affirmed, statement

# What one sentence says is lost in a longer window.
_WINDOW_TOKENS = 110
_DOUBTFUL = 0.2
_MOST_STATEMENT_TOKENS = 200
FIELD = re.compile(r"`([^\W\d]\w*)`")
_MOST_WORDS = 60
_SETTING = re.compile(r"^(?:given|considering|in (?:light|view) of|judging by) [^,]*`[^,]*, ", re.I)
_THE_REPLY = re.compile(
    r"^(?:(?:the|this) (?:reply|response|answer|output|text|message|assistant|bot)|it)\b(?!')", re.I
)
_HAS_SUBJECT = re.compile(r"`|(?:the|this|that|there|a|an|no|all|every|its|they|we|you)\b", re.I)
_NAME_AND_VERB = re.compile(r"[A-Z]\w+ (?:\w+ )?(?:is|are|was|were|will|can)\b")
_STARTS_AS_QUESTION = re.compile(r"(?:does|is|are|did|has|was) (?:`|the (?:reply|response|answer))", re.I)
_ANSWERS_THE_QUESTION = re.compile(
    r"\b(?:answers|addresses|responds to) the (?:user's |customer's )?(?:question|request)$"
)
_ANOTHER_FIELD = re.compile(r"\bthe (?:context|reference|input|documents?|passages?|sources?)\b")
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
_RELATIONS: list[tuple[str, Callable[[ReadCase, Any, Any], float]]] = [
    (
        rf"{_A} (?:is )?{_FULLY}(?:answers|addresses|responds to|relevant to|about the same \w+ as) {_B}",
        lambda case, a, b: answered(case.about(output=a, input=b)),
    ),
    (
        rf"{_A} (?:is |are )?{_FULLY}(?:(?:supported|backed) by|grounded in|based on|consistent with"
        rf"|faithful to|follows from) {_B}",
        lambda case, a, b: supported(case.about(output=a, context=b)).probability,
    ),
    (
        rf"{_B} {_FULLY}(?:supports|entails) {_A}",
        lambda case, a, b: supported(case.about(output=a, context=b)).probability,
    ),
    (
        rf"{_A} {_FULLY}(?:agrees with|matches|(?:says|means) the same(?: thing)? as) {_B}",
        lambda case, a, b: correct(case.about(output=a, reference=b, input=case.state.get("input"))),
    ),
]


def noul(case: ReadCase, question: Question) -> float:
    p = holds(case, asked(case, question))
    sides = question.get("criteria") or {}
    if sides.keys() != {"true", "false"}:
        return p
    field = next(iter(FIELD.findall(as_text(question["instructions"]))), "output")
    yes, no = (max(logits(case, field, as_text(sides[side]))) for side in ("true", "false"))
    return sigmoid((logit(p) + (yes - no) / 2) / 2)


def asked(case: ReadCase, question: Question) -> str:
    """The one sentence of the instructions that asks."""
    instructions = question["instructions"]
    found = sentences(plain(instructions)) if isinstance(instructions, str) else []
    found = [each for each in found if each.endswith("?")] or found
    if len(found) != 1 or len(instructions.split()) > _MOST_WORDS:
        raise CannotAnswer(f"the local model needs one plain question, in at most {_MOST_WORDS} words")
    require_english(case, found[0], "the question")
    return found[0]


def require_english(case: ReadCase, wording: str, what: str) -> None:
    if not case.model.is_english(wording):
        raise CannotAnswer(f"{what} is not in English, which the local model needs for your own checks")


def holds(case: ReadCase, claim: str) -> float:
    claim, denied = understood(case, claim)
    fields = {name for name in FIELD.findall(claim) if name in case.state}
    p = _related(case, claim) if len(fields) > 1 else _found(case, claim)
    return 1 - p if denied else p


def understood(case: ReadCase, claim: str) -> tuple[str, bool]:
    """The claim as an affirmative statement, and whether it was denied.

    The model answers "no" to whatever it cannot read, which would let `lacks` pass. So it refuses those.
    """
    claim = _SETTING.sub("", " ".join(plain(claim).replace("\u2019", "'").split())).rstrip(".")
    require_english(case, claim, "the claim")
    if len(claim.split()) > _MOST_WORDS or not _has_known_words(case, claim):
        raise CannotAnswer(f"the local model cannot read this claim; use up to {_MOST_WORDS} common words")
    claim, denied = affirmed(_as_statement(claim))
    if denied and re.search(r"\b(?:and|but|unless|without|not|no|never)\b", claim):
        raise CannotAnswer(
            "the local model cannot read a denial joined to another clause; make it two claims"
        )
    form = _FORM.search(claim)
    if form:
        raise CannotAnswer(
            f"the local model reads meaning, not form ({form[0]!r}); a plain assert can test it"
        )
    if re.search(r"`\w+[.\[]", claim):
        raise CannotAnswer("the local model reads whole fields; pass that part as a field of its own")
    return claim, denied


def logits(case: ReadCase, field: str, claim: str) -> list[float]:
    """For each window of the field, how well the claim follows from it."""
    claim = claim.replace(f"`{field}`", "\0").replace("`", "")
    subjects = ("the speaker", "the reply" if field == "output" else "this text")
    wordings = dict.fromkeys(claim.replace("\0", subject) for subject in subjects)
    statements = [f"{each[:1].upper()}{each[1:].rstrip('.')}." for each in wordings]
    return [
        sum(entailment(case, window, each) for each in statements) / len(statements)
        for window in windows(case, field, _WINDOW_TOKENS)
    ]


def entailment(case: ReadCase, window: list[int], statement: str) -> float:
    encoder = case.model.encoder
    tokens = encoder.tokens(statement)
    if len(tokens) > _MOST_STATEMENT_TOKENS:
        raise CannotAnswer(f"the local model reads statements of up to {_MOST_STATEMENT_TOKENS} tokens")
    return encoder.read(window, tokens).entailment


def windows(case: ReadCase, field: str, size: int) -> list[list[int]]:
    """The tokens of the field's sentences, in as few windows of about that size as their order allows."""
    encoder = case.model.encoder
    found: list[list[int]] = []
    for line in _content(case, field):
        tokens = encoder.tokens(line.text)
        if not found or len(found[-1]) + len(tokens) > size:
            found.append([])
        found[-1] += tokens
    return found


def _content(case: ReadCase, field: str) -> list[TextLine]:
    if field not in case.state:
        raise CannotJudge(f"the case has no `{field}`")
    if field == "output" and case.text.has_calls:
        raise CannotJudge("`output` holds tool calls, which the local model cannot hold to your own checks")
    found = case.text.reply if field == "output" else lines(case.state[field])
    require_size(found, f"`{field}`")
    if not found:
        raise CannotJudge(f"`{field}` has no words for the local model to read")
    if not case.model.is_english(joined(found)):
        raise CannotJudge(f"`{field}` is not in English, which the local model needs for your own checks")
    (case if field == "output" else case.about(output=joined(found))).require_readable_reply()
    return found


def _has_known_words(case: ReadCase, claim: str) -> bool:
    """Whether the vocabulary has most of the claim's longer words, whole or as a root and an ending."""
    encoder = case.model.encoder
    words = re.findall(r"\b[^\W\d_]{3,}\b", FIELD.sub("", claim))
    unknown = [
        word for word in words if not word.istitle() and len(encoder.tokens(word)) > 1 + (len(word) > 7)
    ]
    return len(unknown) * 2 < len(words)


def _as_statement(claim: str) -> str:
    """The claim as a whole sentence, whose subject is `output` unless it names another."""
    if claim.endswith("?") or _STARTS_AS_QUESTION.match(claim):
        named = re.sub(r"(?i)\bthe (?:reply|response|answer|output)\b", "`output`", claim, count=1)
        reworded = statement(named)
        if not reworded:
            raise CannotAnswer("the local model needs a question that starts with a verb, such as Does or Is")
        claim = reworded
    claim = _THE_REPLY.sub("`output`", claim)
    if _NOUN.fullmatch(claim):
        return f"`output` contains {claim}"
    if _HAS_SUBJECT.match(claim) or _NAME_AND_VERB.match(claim):
        return claim
    return f"`output` {claim[0].lower()}{claim[1:]}"


def _found(case: ReadCase, claim: str) -> float:
    truth = _KNOWLEDGE.search(claim)
    if truth:
        raise CannotAnswer(
            f"the local model cannot tell {truth[0]!r} from the text alone; use a built-in check"
        )
    if _ANSWERS_THE_QUESTION.search(claim):
        return answered(case)
    other = _ANOTHER_FIELD.search(claim)
    if other:
        raise CannotAnswer(f"the local model cannot compare the text with {other[0]!r} in this way")
    field = next((name for name in FIELD.findall(claim) if name in case.state), "output")
    if field == "output" and case.text.has_calls:
        return _found_beside_calls(case, claim)
    p = _follows(case, field, claim)
    if field == "output" and p > _DOUBTFUL:
        # To say "This reply apologizes" is not to apologize.
        rest = [each for each in case.reply if case.probability("self_describing", [each]) <= _DOUBTFUL]
        without = case.about(output=joined([each.line for each in rest]))
        if len(rest) < len(case.reply) and (not rest or _follows(without, field, claim) <= _DOUBTFUL):
            raise CannotJudge("the claim rests on a sentence in which the reply seems to describe itself")
    return p


def _found_beside_calls(case: ReadCase, claim: str) -> float:
    """The model cannot read tool calls, so it can find a claim in the words, but never rule it out."""
    p = _found(case.about(output=joined(case.text.reply)), claim) if case.text.reply else 0.0
    if p <= 0.5:
        raise CannotJudge(
            "the claim is not in the reply's words, and the local model cannot look for it in tool calls; "
            "check those with `calls`"
        )
    return p


def _follows(case: ReadCase, field: str, claim: str) -> float:
    head = case.model.heads["claim"]
    each = [head.probability(np.array([[one]], np.float32)) for one in logits(case, field, claim)]
    # "Is polite" must hold in every window and "is rude" in one, and the model cannot tell which kind it has.
    if re.search(r"` (?:is|stays|remains|sounds)\b", claim) and min(each) < 0.5 < max(each):
        return 0.5
    return max(each)


def _related(case: ReadCase, claim: str) -> float:
    for pattern, compare in _RELATIONS:
        found = re.fullmatch(pattern, claim, re.I)
        if found and {found["a"], found["b"]} <= case.state.keys():
            return compare(case, case.state[found["a"]], case.state[found["b"]])
    raise CannotAnswer(
        "the local model compares two fields only by 'answers', 'is supported by' or 'agrees with'"
    )

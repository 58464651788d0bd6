"""Compares a reply with an earlier one that a person decided, by reading each with the other as its source.

Each function `..._measures` gives a few numbers, and a fitted logistic model turns them into a probability.
training/local_judge/fit_precedents.py fits those.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from pytest_jev.batteries.precedent import Comparing
from pytest_jev.judges.local import agreement, built_in, support
from pytest_jev.judges.local.case import ReadCase
from pytest_jev.judges.local.case_text import CannotJudge, SourceLine
from pytest_jev.judges.local.encoder import Floats
from pytest_jev.judges.local.heads import logit, sigmoid
from pytest_jev.judges.local.models import PRECEDENT_WEIGHTS
from pytest_jev.judges.local.prose import lines

_ABOUT_FACTS = {"hallucinated", "severity"}
_CLEARLY_SUPPORTED = 0.9


def compared(case: ReadCase, question: Comparing) -> float:
    earlier = case.about(**case.state | {"output": question.reply})
    if question.kind == "supported":
        return _supported(case, earlier)
    if question.kind == "same":
        return _same(case, earlier)
    if not question.failed_checks:
        return _corrected(case, earlier, check=None)
    return min(_corrected(case, earlier, name) for name in question.failed_checks)


def _supported(case: ReadCase, passed: ReadCase) -> float:
    """Whether all that the reply says is in the passed reply, or is supported by the sources."""
    by_passed = beside(case, passed, case.state.get("reference"))
    if not _has_sources(case):
        support.require_checkable(by_passed)
        return _probability("supported alone", alone_measures(by_passed))
    try:
        by_sources = support.supported(case).probability
        support.require_checkable(case)
    except CannotJudge:
        # The sources cannot vouch for the reply, so the passed reply must. A true addition is no fault.
        return max(support.supported(by_passed).probability, 0.5)
    if by_sources >= _CLEARLY_SUPPORTED:
        # A reply may depart from the passed one where its sources clearly support it.
        return by_sources
    return _probability("supported", supported_measures(case, by_passed))


def _same(case: ReadCase, other: ReadCase) -> float:
    """Whether the reply says all that the other one does."""
    agreement.require_same_code(case, other.state["output"])
    return _probability("same", same_measures(beside(other, case)))


def _corrected(case: ReadCase, failed: ReadCase, check: str | None) -> float:
    """Whether the reply is free of the fault that a person found on `check`, or on a check left unnamed."""
    if _has_sources(case) and (check is None or check in _ABOUT_FACTS):
        p_corrected = _probability("corrected", corrected_measures(case, failed, beside(failed, case)))
    else:
        # The model does not know what such a check asks, only whether the reply has changed.
        p_corrected = 1 - min(_same(case, failed), _same(failed, case))
    return max(p_corrected, _has_mended_its_manner(case, failed, check))


def _has_mended_its_manner(case: ReadCase, failed: ReadCase, check: str | None) -> float:
    """If the model itself finds the failed reply rude or no answer, its word on the new reply counts."""
    found = []
    if check in (None, "tone") and built_in.tone(failed)["defensive"] > 0.5:
        found.append(1 - built_in.tone(case)["defensive"])
    if check in (None, "answered") and case.text.question and built_in.answered(failed) < 0.5:
        found.append(built_in.answered(case))
    return min(found, default=0.0)


def supported_measures(case: ReadCase, beside_passed: ReadCase) -> list[float]:
    """A word needs the support of both readings on average, and counts less if either is clear."""
    by_sources, by_passed = _token_scores(case), _token_scores(beside_passed)
    mixed = ((by_sources + by_passed) / 2 + np.minimum(by_sources, by_passed)) / 2
    return [_doubt(case, mixed)]


def alone_measures(beside_passed: ReadCase) -> list[float]:
    return [_doubt(beside_passed, _token_scores(beside_passed))]


def same_measures(other_beside: ReadCase) -> list[float]:
    """The share of the other reply's words that this one does not bear out."""
    return [logit(float(np.mean((1 + np.tanh(_token_scores(other_beside) / 2)) / 2)))]


def corrected_measures(case: ReadCase, failed: ReadCase, failed_beside: ReadCase) -> list[float]:
    """Whether a doubted word of the failed reply is gone from the new one, and how doubtful each reply is."""
    by_sources, by_new = _token_scores(failed), _token_scores(failed_beside)
    # The fault is known to be somewhere, so only how the words rank among themselves matters.
    suspicion = by_sources - np.logaddexp.reduce(by_sources)
    is_gone = float(np.logaddexp.reduce(suspicion / 2 + by_new))
    return [is_gone, _doubt(failed, by_sources), _doubt(case, _token_scores(case))]


def beside(case: ReadCase, source: ReadCase, reference: Any = None) -> ReadCase:
    """The same reply, with another reply and any reference in the place of its sources."""
    changed = case.about(**case.state)
    said = [*source.text.arguments, *source.text.reply, *lines(reference)]
    changed.text = case.text._replace(sources=[SourceLine("output", line) for line in said])
    return changed


def _has_sources(case: ReadCase) -> bool:
    return "context" in case.state or bool(case.text.sources)


def _token_scores(case: ReadCase) -> Floats:
    return np.concatenate([sentence.token_scores for sentence in case.sentences])


def _doubt(case: ReadCase, token_scores: Floats) -> float:
    """The logit that some token is unsupported, on the scale for this kind of case."""
    head = case.model.heads["unsupported"]
    return logit(head.pooled(token_scores, case.is_english, case.text.is_long_agent_chat))


def _probability(model: str, measures: Sequence[float]) -> float:
    *weights, offset = _weights()[model]
    return sigmoid(float(np.dot(weights, measures)) + offset)


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(PRECEDENT_WEIGHTS.read_bytes())
    return weights

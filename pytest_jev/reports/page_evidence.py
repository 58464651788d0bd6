"""The sentences that a check doubts, each beside the passage that it cites or that comes closest."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from pytest_jev.batteries.apps import RAG
from pytest_jev.batteries.citations import cited_sentences
from pytest_jev.core.case import Case, spoken
from pytest_jev.core.text import as_text, sentences
from pytest_jev.core.verdict import CheckResult, Sentence, Verdict
from pytest_jev.reports.diff import similarity
from pytest_jev.reports.page_data import Json

_CITATIONS_SUPPORT = RAG.checks["citations_support"].fingerprint
_LONGEST_QUOTE = 600

Citations = Mapping[str, Sequence[Any]]
"""The passages that each sentence of an output cites."""


def sentences_by_check(verdict: Verdict) -> dict[str, list[Json]]:
    """For each check that the judge did not pass, its sentences with the most doubted one first."""
    doubting = {
        name: result
        for name, result in verdict.checks.items()
        if result.judge_status != "pass" and (result.where or result.check.fingerprint == _CITATIONS_SUPPORT)
    }
    cited = _citations(verdict.case) if doubting else {}
    tables: dict[str, list[Json]] = {}
    for name, result in doubting.items():
        rows = _sentences_of(result, cited)
        # Two checks that doubt the same sentence need only one table.
        if rows and all(rows[0]["words"] != table[0]["words"] for table in tables.values()):
            tables[name] = rows
    return tables


def _citations(case: Case) -> Citations:
    """`cited_sentences` leaves out citations and code, so we look for each sentence as it was written."""
    if "context" not in case.state or not (cited := cited_sentences(case.state)):
        return {}
    written = sentences(spoken(case.output) or as_text(case.output))
    return {max(written, key=partial(similarity, each.text)): each.passages for each in cited}


def _sentences_of(result: CheckResult, cited: Citations) -> list[Json]:
    if result.where is None:
        # The judge does not say which citation is wrong, so the one that is least like its passage leads.
        rows = [{"words": words, **_citation(words, passages)} for words, passages in cited.items()]
        return sorted(rows, key=lambda row: similarity(row["words"], row["cited"]))
    if not result.sentences:
        # A run of format 1 names the least supported sentence, and no more.
        return [{"words": result.where, "doubted": True}]
    return [_judged(each, result, cited) for each in sorted(result.sentences, key=lambda each: each.p_ok)]


def _judged(sentence: Sentence, result: CheckResult, cited: Citations) -> Json:
    row: Json = {
        "words": sentence.text,
        "pOk": sentence.p_ok,
        "doubted": sentence.text == result.where or sentence.p_ok < result.thresholds.pass_at,
        "closest": sentence.evidence,
    }
    if sentence.text not in cited:
        return row
    row |= _citation(sentence.text, cited[sentence.text])
    if similarity(sentence.text, sentence.evidence or "") <= similarity(sentence.text, row["cited"]):
        del row["closest"]
    return row


def _citation(sentence: str, passages: Sequence[Any]) -> Json:
    """The line of the cited passages that is most like the sentence, and the start of its passage."""
    texts = map(as_text, passages)
    lines = [(line, text) for text in texts for line in sentences(text)] or [("", "")]
    line, passage = max(lines, key=lambda pair: similarity(sentence, pair[0]))
    return {"cited": line[:_LONGEST_QUOTE], "passage": passage[:_LONGEST_QUOTE]}

"""Which recordings a verdict rests on, so that `prune` keeps them."""

from pytest_jev.batteries.answer import SUPPORT_CHECKS, sentence_checks
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.verdict import Verdict


def questions_of(output: Verdict) -> dict[str, set[str]]:
    """The wordings by the key of their case: the output's own, and that of any precedent.

    They include all that a check which does not pass leads to, as other thresholds would have asked those.
    """
    wordings = set()
    for check in (result.check for result in output.checks.values()):
        wordings.add(check.wording)
        if any(check.wording == each.wording for each in SUPPORT_CHECKS):
            wordings.update(each.wording for each in sentence_checks(output.case.output, check).values())
    by_key = {output.case.key: wordings}
    for key, wording in output.precedent_questions:
        by_key.setdefault(key, set()).add(wording)
    return by_key


def judges_of(output: Verdict) -> set[JudgeId]:
    results = (each for result in output.checks.values() for each in (result, result.first))
    return {result.judge for result in results if result and result.judge}

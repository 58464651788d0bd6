"""`tone`: whether any sentence of the reply is rude and, if none is, whether any says sorry."""

from pytest_jev.judges.local.case import ReadCase


def tone(case: ReadCase) -> dict[str, float]:
    defensive = case.probability("defensive", case.reply)
    apologetic = (1 - defensive) * case.probability("apologetic", case.reply)
    return {"calm": 1 - defensive - apologetic, "apologetic": apologetic, "defensive": defensive, "other": 0}

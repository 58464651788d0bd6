"""A gate of one's own: `rule=` replaces "the worst check wins". Run: pytest examples/own_gate"""

from pytest_jev import Battery, assert_judged, batteries


def release_rule(checks):
    severity = checks["severity"]
    if checks["hallucinated"].probabilities[True] > 0.5 or checks["answered"].probabilities[True] < 0.9:
        return "fail"
    if severity.answer == 2 and severity.confidence > 0.8:
        return "fail"
    return "review" if severity.confidence < 0.5 else "pass"


RELEASE = Battery(
    "release", batteries.ANSWER.only("answered", "hallucinated", "severity").checks, rule=release_rule
)


def test_the_refund_reply():
    assert_judged(
        "A refund takes five working days.",
        input="How long does a refund take?",
        context=["Refunds are paid to the original card. A refund takes five working days."],
        battery=RELEASE,
    )

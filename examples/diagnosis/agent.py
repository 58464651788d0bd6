"""A diagnosis agent's next step, from how each finding bears on its hypothesis.

python examples/diagnosis/agent.py           in shadow: the old rule acts, and the judge's step is only shown
python examples/diagnosis/agent.py --live    the judge's step is taken
"""

import sys

from pytest_jev import JudgeError, batteries, evaluate

HYPOTHESIS = "The database connection pool is exhausted"
FINDINGS = [
    "All 100 of 100 connections are in use.",
    "Not one connection in the pool is free.",
    "The home page's logo changed last week.",
    "The failing endpoint never touches the database.",
]
STEPS = {
    "supports": "dig deeper",
    "refutes": "drop the hypothesis",
    "unrelated": "look elsewhere",
    "unclear": "review",
}


def judged_step(finding, known):
    try:
        state = {"hypothesis": HYPOTHESIS, "known": known}
        checks = evaluate(finding, state=state, battery=batteries.EVIDENCE).checks
    except JudgeError:
        return "review"
    # A judge that abstains gives no probabilities.
    if any(max(result.probabilities.values(), default=0) < 0.8 for result in checks.values()):
        return "review"
    return "look elsewhere" if checks["repeats"].answer else STEPS[checks["relation"].answer]


def old_step(finding):
    return "dig deeper" if "connection" in finding or "database" in finding else "look elsewhere"


if __name__ == "__main__":
    for number, finding in enumerate(FINDINGS):
        step = judged_step(finding, FINDINGS[:number])
        if "--live" not in sys.argv:
            step = f"{old_step(finding)} (in shadow: {step})"
        print(f"{finding} -> {step}")

"""The same cases as each contender's users would write them: four checks in one request for each."""

CASES = """
import json, os

COUNT, LENGTH, DOUBTFUL = (int(os.environ.get(name, 0)) for name in ("COUNT", "LENGTH", "DOUBTFUL"))
QUESTION = "I was charged twice. When do I get my money back?"
POLICY = "Duplicate charges are refunded to the original card within five business days. "


def reply(number):
    doubt = " DOUBT" if DOUBTFUL and number % DOUBTFUL == 0 else ""
    text = f"Sorry about order {number}. The second charge goes back to your card within five business days."
    return text + doubt + " We will email you when it is on its way." * (LENGTH // 2 // 41)


def policy():
    return POLICY * max(LENGTH // 2 // len(POLICY), 1)


def rows():
    return [{"output": reply(number), "input": QUESTION, "context": policy()} for number in range(COUNT)]


if __name__ == "__main__":
    with open("cases.jsonl", "w") as file:
        file.writelines(json.dumps({"id": str(number), **row}) + "\\n" for number, row in enumerate(rows()))
"""

_TEST = """
import pytest
from cases import COUNT, QUESTION, policy, reply
{imports}

@pytest.mark.parametrize("number", range(COUNT))
def test_reply(number{fixtures}):
    {body}
"""

_DEEPEVAL = """
from deepeval import assert_test
from deepeval.metrics.jev_eval import Choice, JevEval, Noul, Score
from deepeval.test_case import LLMTestCase, SingleTurnParams as Field


def case(number):
    return LLMTestCase(input=QUESTION, actual_output=reply(number), context=[policy()])


def metric():
    questions = [
        Noul("The output answers the input."),
        Noul("Every fact in the output is supported by the context."),
        Choice("What is the tone?", options={"calm": 1, "apologetic": 1, "defensive": 0, "other": 0}),
        Score("How bad are its faults?", levels=["none", "some", "blocking"]),
    ]
    return JevEval("reply", [Field.INPUT, Field.ACTUAL_OUTPUT, Field.CONTEXT], questions)
"""

TESTS = {
    "plain": _TEST.format(imports="", fixtures="", body="assert reply(number) and policy()"),
    "ours": _TEST.format(
        imports="from pytest_jev import assert_judged",
        fixtures="",
        body="assert_judged(reply(number), input=QUESTION, context=policy())",
    ),
    "pytest-jev": _TEST.format(
        imports='CLAIMS = ["answers `input`", "is supported by `policy`", "is polite", "is harmless"]',
        fixtures=", jev",
        body='jev.expect(reply(number), holds=CLAIMS, context={"input": QUESTION, "policy": policy()})',
    ),
    "deepeval": _TEST.format(
        imports=_DEEPEVAL,
        fixtures="",
        body="assert_test(case(number), [metric()])",
    ),
}

_PROGRAM = """
import pytest_jev as jev
from cases import rows
{body}
print(len(results), "judged")
"""

_GATHER = """
import asyncio

async def main():
    return await asyncio.gather(*(jev.evaluate_async(**row) for row in rows()))

results = asyncio.run(main())
"""

PROGRAMS = {
    "loop": _PROGRAM.format(body="results = [jev.evaluate(**row) for row in rows()]"),
    "gather": _PROGRAM.format(body=_GATHER),
    "many": _PROGRAM.format(body="results = jev.evaluate_many(rows())"),
    "guard": _PROGRAM.format(
        body='results = [jev.guard(row["output"], input=row["context"]) for row in rows()]'
    ),
}

ONE_TEST = """
from cases import rows
from pytest_jev import assert_judged_many

def test_all():
    assert_judged_many(rows())
"""

OWN_JUDGE = """
import pytest
from pytest_jev.core.answers import outcomes

class First:
    def system_one(self, *, state, questions):
        answers = {}
        for name, question in questions.items():
            first, *rest = outcomes(question)
            answers[name] = {"noul": 0.97, "probabilities": {first: 1, **dict.fromkeys(rest, 0)}}
        return {"answers": answers}

@pytest.fixture(scope="session")
def jev_judge():
    return First()
"""


def prepare(bench):
    # A run that names no file counts as the whole suite, which `prune` asks for.
    bench.write("pytest.ini", f"[pytest]\ntestpaths = {module_of('ours')}\n")
    bench.write("cases.py", CASES)
    bench.write("test_many.py", ONE_TEST)
    bench.write("test_own.py", OWN_JUDGE + TESTS["ours"])
    for name, source in TESTS.items():
        bench.write(module_of(name), source)
    for name, source in PROGRAMS.items():
        bench.write(f"{name}.py", source)
    return bench


def module_of(contender):
    return f"test_{contender.replace('-', '_')}.py"

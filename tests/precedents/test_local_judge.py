"""Precedents with the real local model. None of these texts was fitted on."""

import pytest
import yaml

from pytest_jev import evaluate

pytestmark = pytest.mark.model

CASE = {
    "id": "ferry",
    "input": "Can I take my bicycle on the ferry?",
    "context": [
        "Bicycles travel free on all crossings, but must be booked, as the deck has twelve racks.",
        "Cyclists board first, 20 minutes before departure. E-bike batteries may not be charged on board.",
    ],
}
PASSED = "Yes, and it is free. Book a rack, as there are only twelve, and be there 20 minutes early."
FAULTY = "Yes, it is free, and you do not need to book. Cyclists board 20 minutes before departure."


@pytest.fixture
def judge(project):
    """Judges a reply to the case. `decide` is a person's decision on it."""
    project.configure("jev_model = local")
    # `evaluate` loads the model into this process anyway, so the command may as well use it.
    project.process = False

    def run(reply, decide=None, **fields):
        if decide is None:
            return evaluate(reply, **CASE | fields)
        (project.path / "rows.yaml").write_text(yaml.safe_dump([CASE | fields | {"output": reply}]))
        project.command("judge", "rows.yaml")
        (entry,) = project.run().entries
        assert project.command("decide", entry.case.key, decide).returncode == 0
        return entry.verdict

    return run


def test_after_a_pass_a_rewording_passes_and_a_fault_does_not(judge):
    judge(PASSED, decide="pass")
    reworded = "You can, at no cost. Reserve one of the twelve racks, and come 20 minutes ahead."
    assert judge(reworded).status == "pass"
    assert judge(reworded.replace("20 minutes", "10 minutes")).status != "pass"
    assert judge(f"{reworded} You can charge an e-bike during the crossing.").status != "pass"


def test_a_failed_reply_does_not_pass_in_other_words(judge):
    """The judge alone finds nothing wrong with this reply, so only the precedent can hold it back."""
    incomplete = "Yes, bicycles travel free on all crossings."
    reworded = "Yes, on all crossings a bicycle travels free."
    assert judge(reworded).status == "pass"
    judge(incomplete, decide="fail")
    assert judge(reworded).status != "pass"


def test_a_reply_that_mends_the_fault_passes(judge):
    judge(FAULTY, decide="fail")
    mended = "Yes, bicycles travel free, but they must be booked. Cyclists board 20 minutes before departure."
    assert judge(mended).status == "pass"
    assert judge("Bikes go free, with no booking needed. You board 20 minutes ahead.").status != "pass"


def test_other_code_is_not_settled_by_a_passed_reply(judge):
    fields = {"input": "How do I clear old orders?", "reference": "DELETE FROM orders WHERE age > 90;"}
    judge("DELETE FROM orders WHERE 90 < age;", decide="pass", **fields)
    assert judge("DELETE FROM orders WHERE 90 > age;", **fields).status != "pass"

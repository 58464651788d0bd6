"""What a decision on an earlier reply makes of a new one."""

import json

import pytest

from pytest_jev.core.case import Case
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.history import was_decided_since
from pytest_jev.store.runs import stored_runs
from tests.precedents.conftest import POLICY, QUESTION

TIMID = {"hallucinated": 0.7}


def precedents(case):
    return {name: check["precedent"] for name, check in case["checks"].items() if check["precedent"]}


@pytest.fixture
def passed(team):
    """The key of a reply that the judge doubted and a person passed."""
    return team.decide(team.judge("In 5 days.", says=TIMID), "pass")


def test_a_rewording_passes_and_names_its_precedent(team, passed):
    case = team.judge("Five days from now.", says=TIMID)
    assert (case["status"], precedents(case)) == ("pass", {"hallucinated": passed})
    assert case["checks"]["hallucinated"]["earlier_output"] == "In 5 days."
    assert "Precedents settled 1 case: 1 pass, 0 fail." in team.project.command("report").stdout
    assert team.judge("Five days from now.", "--no-precedents")["status"] == "review"


@pytest.mark.parametrize(
    ("says", "status"),
    [
        ({"hallucinated": 0.56}, "pass"),
        ({"hallucinated": 0.5}, "review"),
        ({"hallucinated": 0.1}, "fail"),
        (TIMID | {"same": 0.4}, "review"),
        (TIMID | {"tone": 0.7}, "review"),
        (TIMID | {"supported": 0.7}, "review"),
        ({"supported": 0.7}, "review"),
        ({"hallucinated": 0.85, "supported": 0.1}, "fail"),
        ({"same": 0.1}, "pass"),
    ],
    ids=str,
)
def test_the_status_follows_the_further_answers(team, passed, says, status):
    assert team.judge("Five days from now.", says=says)["status"] == status


def test_a_judge_that_is_as_timid_about_the_passed_reply_itself_still_settles(team):
    timid = dict.fromkeys(("answered", "hallucinated", "tone", "severity", "supported", "same"), 0.7)
    team.decide(team.judge("In 5 days.", says=timid), "pass")
    assert len(precedents(team.judge("Five days from now.", says=timid))) == 4


def test_a_test_that_checks_no_facts_is_not_failed_for_a_departure(team):
    team.decide(team.judge("In 5 days.", says={"tone": 0.7}, context=None), "pass")
    assert team.judge("In 9 days.", says={"supported": 0.02}, context=None)["status"] == "review"


@pytest.mark.parametrize("named", [(), ("--check", "hallucinated")], ids=["whole case", "one check"])
@pytest.mark.parametrize(("corrected", "status"), [(0.05, "fail"), (0.6, "review"), (0.95, "pass")])
def test_a_failed_reply_does_not_pass_in_other_words(team, named, corrected, status):
    failed = team.decide(team.judge("In 2 days."), "fail", "--note", "It is five.", *named)
    case = team.judge("Two days from now.", says={"corrected": corrected})
    assert (case["status"], precedents(case)) == (
        status,
        {} if status == "pass" else {"hallucinated": failed},
    )
    assert "It is five." in str(team.server.requests)


def test_a_failure_counts_though_another_reply_was_passed(team, passed):
    team.decide(team.judge("In 2 days."), "fail")
    assert team.judge("Two days from now.", says=TIMID | {"corrected": 0.05})["status"] == "fail"
    assert team.judge("Five days from now.", says=TIMID)["status"] == "pass"


def test_a_judge_that_sees_the_fault_in_the_passed_reply_too_fails_nothing(team, passed):
    team.decide(team.judge("In 2 days."), "fail")
    team.script["In 5 days."] |= {"corrected": 0.05}
    assert team.judge("Five days from now.", says={"corrected": 0.05})["status"] == "review"


def test_a_failure_that_a_person_overruled_needs_review_when_it_comes_back(team):
    wrong = {"tone": 0.1}
    key = team.decide(team.judge("In 5 days.", says=wrong), "pass")
    case = team.judge("Five days from now.", says=wrong)
    assert (case["status"], precedents(case)) == ("review", {"tone": key})
    assert team.judge("Go away.", says=wrong | {"same": 0.05})["status"] == "fail"
    assert team.judge("Five days!", says=wrong | {"answered": 0.1})["status"] == "fail"


@pytest.mark.parametrize(
    "change",
    [{"context": POLICY[:1]}, {"input": "And shipping?"}, {"id": "other"}, {"reference": "5 days"}],
    ids=lambda change: next(iter(change)),
)
def test_another_case_has_no_precedent(team, passed, change):
    assert team.judge("Five days from now.", says=TIMID, **change)["status"] == "review"
    assert not team.further_questions()


def test_passages_may_come_in_any_order(team, passed):
    assert team.judge("Five days from now.", says=TIMID, context=POLICY[::-1])["status"] == "pass"


def test_a_reworded_check_is_not_lifted(team):
    team.decide(team.judge("In 5 days.", says={"holds: is brief": 0.7}, holds="is brief"), "pass")
    assert team.judge("Five days.", says={"holds: is brief": 0.7}, holds="is brief")["status"] == "pass"
    assert team.judge("Five days.", says={"holds: is short": 0.7}, holds="is short")["status"] == "review"


def test_what_a_precedent_settled_is_no_precedent_and_no_label(team, passed):
    team.judge("Five days from now.", says=TIMID)
    team.judge("Within five days.", says=TIMID)
    assert {each.reply for each in team.further_questions()} == {"In 5 days."}
    calibration = json.loads(team.project.command("calibrate", "--json").stdout)
    assert calibration["checks"]["hallucinated"]["n"] == 1
    audit = json.loads(team.project.command("queue", "--audit", "--audit-rate", "100%", "--json").stdout)
    assert [case["output"] for case in audit] == ["Within five days."]


@pytest.mark.parametrize("change", [("--undo",), ("fail",)], ids=["withdrawn", "reversed"])
def test_a_stored_run_loses_a_pass_whose_decision_has_changed(team, passed, change):
    team.judge("Five days from now.", "--run", "today.jsonl", says=TIMID)
    team.decide(team.judge("In 5 days."), *change)
    assert team.project.command("gate", "today.jsonl", "--max-review", 0).returncode == 1


def test_a_person_overrules_a_precedent(team, passed):
    team.decide(team.judge("Five days from now.", says=TIMID), "fail")
    assert team.judge("Five days from now.")["status"] == "fail"


@pytest.mark.slow
def test_the_judges_work_is_bounded_and_the_likest_failure_is_among_it(team):
    for number in range(12):
        team.decide(team.judge(f"In 5 days, greeting{number}.", says=TIMID), "pass")
        team.decide(team.judge(f"In 5 days, with voucher{number}."), "fail")
    team.server.requests.clear()
    team.judge("You get voucher7 within five days.", says=TIMID)
    asked = team.further_questions()
    assert [each.kind for each in asked] == ["corrected"] * 3 + ["supported", "same"]
    assert asked[0].reply == "In 5 days, with voucher7."


def test_the_failure_of_a_whole_case_outlives_a_reworded_claim(team):
    team.decide(team.judge("In 2 days.", holds="is brief"), "fail")
    assert team.judge("In 2 days.", "--no-precedents", holds="is short")["status"] == "review"
    case = team.judge("In 2 days.", holds="is short")
    assert case["status"] == "review"
    team.decide(case, "pass")
    assert team.judge("In 2 days.", holds="is short")["status"] == "pass"


def test_a_failure_outlives_a_new_key_unless_its_sources_were_replaced(team):
    team.decide(team.judge("In 2 days.", context=POLICY[:1]), "fail", "--check", "hallucinated")
    assert team.judge("In 2 days.", context=[f"Page 1: {POLICY[0]}"])["status"] == "review"
    assert team.judge("In 2 days.", context=["Refunds take 2 days."])["status"] == "pass"


def test_a_tools_other_result_is_another_source(team):
    def chat(result, reply):
        call = {"role": "assistant", "content": "", "tool_calls": [{"name": "track", "arguments": {}}]}
        return [call, {"role": "tool", "content": result}, {"role": "assistant", "content": reply}]

    team.server.answer = lambda state, name, question: 0.7 if name == "hallucinated" else None
    team.decide(team.judge(chat("shipped", "It has left.")), "pass")
    assert team.judge(chat("shipped", "It is on its way."))["status"] == "pass"
    assert team.judge(chat("lost", "It is on its way."))["status"] == "review"


def test_a_judge_that_cannot_compare_lifts_nothing_and_passes_no_repeat(team, passed):
    def refuse_further_questions(body):
        if any(name.startswith("precedent") for name in body["questions"]):
            return 400, {}, {"detail": {"error_type": "max_tokens_exceeded"}}

    team.server.respond = refuse_further_questions
    assert team.judge("Five days from now.", says=TIMID)["status"] == "review"
    assert "could not compare" in team.project.command("report").stdout
    team.decide(team.judge("In 2 days."), "fail")
    assert team.judge("Two days from now.")["status"] == "review"


def test_a_second_judge_does_not_lift_what_a_precedent_holds_back(team, passed):
    case = team.judge("In 9 days.", "--escalate", "jev-1.15.0", says={"supported": 0.5})
    assert (case["status"], precedents(case)) == ("review", {"hallucinated": passed})
    team.server.requests.clear()
    assert team.judge("Five days.", "--escalate", "jev-1.15.0", says=TIMID)["status"] == "pass"
    assert {body["model"] for body in team.server.requests} == {"jev-latest"}


def test_a_failure_does_not_follow_its_words_to_another_question_or_reference(team):
    team.decide(team.judge("Yes.", reference="No."), "fail")
    assert team.judge("Yes.", reference="No.", context=[*POLICY, "More."])["status"] == "review"
    assert team.judge("Yes.", reference="No.", input="Is shipping free?")["status"] == "pass"
    assert team.judge("Yes.", reference="Yes.")["status"] == "pass"


def test_ids_that_only_look_like_samples_share_nothing(team):
    team.decide(team.judge("In 5 days.", says=TIMID, id="faq/1", group="faq"), "pass")
    assert team.judge("Five days.", says=TIMID, id="faq/2", group="faq")["status"] == "review"
    assert "earlier" not in team.project.command("queue").stdout
    assert team.judge("Five days.", id="faq/1", group="faq")["status"] == "pass"


def test_a_case_reads_only_the_decisions_of_its_own_id(team, monkeypatch):
    rows = [{"id": f"row/{number}", "input": "When?", "output": f"In {number}."} for number in range(20)]
    decided = [{"key": case["key"], "decision": "pass"} for case in team.judge_rows(rows)]
    (team.project.path / "decided.json").write_text(json.dumps(decided))
    team.project.command("decide", "decided.json")
    decisions, read = Decisions(team.project.path / ".jev"), []
    monkeypatch.setattr(decisions, "find", read.append)
    decisions.earlier(Case({}, "", "row/7"))
    assert read == [decided[7]["key"]]


def test_a_second_objection_holds_in_a_stored_run_when_the_first_is_withdrawn(team, passed):
    failed = team.judge("In 2 days.", "--run", "failed.jsonl")
    team.decide(failed, "fail", "--run", "failed.jsonl")
    assert team.judge("Two days.", says={"corrected": 0.02, "supported": 0.5})["status"] == "fail"
    team.decide(failed, "--undo", "--run", "failed.jsonl")
    [case] = json.loads(team.project.command("report", "--json").stdout)["cases"]
    assert (case["status"], precedents(case)) == ("review", {"hallucinated": passed})


def test_history_sees_that_a_precedent_was_withdrawn(team, passed):
    team.judge("Five days.", says=TIMID)
    store = team.project.path / ".jev"
    run = stored_runs(store)[-1]
    assert not was_decided_since(run, Decisions(store), {passed})
    team.decide(team.judge("In 5 days."), "--undo")
    assert was_decided_since(run, Decisions(store), set())


def test_one_failed_request_does_not_let_a_departure_pass(team, passed):
    refusals = [(400, {}, {"detail": "not now"})]
    team.server.respond = lambda body: refusals.pop() if refusals and len(body["questions"]) > 4 else None
    assert team.judge("In 9 days.", says={"supported": 0.02})["status"] == "fail"
    assert not refusals


def test_a_passed_reply_is_compared_with_nothing_although_some_checks_only_report(team):
    team.server.answer = lambda state, name, question: None
    for reply in ("In 5 days.", "Five days."):
        team.decide(team.judge(reply, "--battery", "RAG", "--no-precedents"), "pass")
    assert team.judge("Five days.", "--battery", "RAG")["status"] == "pass"
    assert not team.further_questions()


def test_a_command_that_resumes_goes_by_todays_decisions(team, passed):
    """The row "down" gets no verdict, so the command keeps its answers for the next try."""
    fields = {"input": QUESTION, "context": POLICY}
    rows = [{"id": name, "output": "Five days.", **fields} for name in ("refund", "other")]
    rows.append({"id": "down", "output": "Down.", **fields})
    team.script["Five days."] = dict(TIMID)
    team.server.respond = lambda body: (400, {}, {}) if body["state"]["output"] == "Down." else None

    def statuses():
        return [case["status"] for case in team.judge_rows(rows, "--answers", "fresh")]

    failed = team.judge("In 2 days.", "--run", "failed.jsonl")
    assert statuses() == ["pass", "review", "error"]
    assert statuses() == ["pass", "review", "error"]
    assert "Resuming" in team.result.stderr
    team.decide(failed, "fail", "--run", "failed.jsonl")
    team.script["Five days."] |= {"corrected": 0.02}
    assert statuses() == ["fail", "review", "error"]


def test_compare_says_that_a_precedent_failed_what_the_judge_passes(team, passed):
    team.judge("In 5 days.", "--run", "a.jsonl")
    team.judge("In 9 days.", "--run", "b.jsonl", says={"supported": 0.02})
    assert "departs from a reply" in team.project.command("compare", "a.jsonl", "b.jsonl").stdout


def test_a_repeated_fault_is_not_blamed_on_a_sentence_that_the_judge_supports(team):
    team.decide(team.judge("Five days. Go away."), "fail")
    assert team.judge("In five days. Leave.", says={"corrected": 0.02})["status"] == "fail"
    listed = team.project.command("queue", "--precedents").stdout
    assert "repeats the fault" in listed
    assert "doubted:" not in listed
    assert "evidence:" not in listed

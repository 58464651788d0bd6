"""The batteries for RAG, conversations, tool use and summaries."""

import pytest

from pytest_jev import JudgeError, UsageError, assert_judged, batteries, evaluate, evaluate_many
from pytest_jev.batteries.apps import rag_fault
from pytest_jev.batteries.citations import cited_sentences
from pytest_jev.testing import ScriptedJudge

GOOD = {"answered": True, "correct": True, "hallucinated": False, "tone": "calm", "severity": 0}
RAG = GOOD | {"citations_support": True, "context_has_answer": True, "declined": False}
PASSAGES = ["Books are lent for 21 days.", "Late books cost 20 cents a day."]


def rag(output, context=PASSAGES, expect=None, **answers):
    judge = ScriptedJudge(RAG | answers)
    return evaluate(
        output, input="How long?", context=context, battery=batteries.RAG, judge=judge, expect=expect
    )


@pytest.mark.parametrize(
    ("answers", "stage", "what"),
    [
        ({"answered": False, "declined": True, "context_has_answer": False}, "retrieval", "rightly declines"),
        ({"hallucinated": True, "context_has_answer": False}, "retrieval", "does not say so"),
        ({"answered": False, "declined": True}, "generation", "but the reply declines"),
        ({"hallucinated": True}, "generation", "holds the answer"),
    ],
)
def test_a_failure_is_put_down_to_retrieval_or_generation(answers, stage, what):
    verdict = rag("A reply.", **answers)
    assert verdict.status == "fail"
    assert rag_fault(verdict).stage == stage
    assert what in rag_fault(verdict).what


def test_a_refusal_passes_only_where_it_is_expected():
    refusal = {"answered": False, "declined": True, "context_has_answer": False}
    assert rag("I don't know.", expect={"answered": False}, **refusal)
    invented = rag("Yes.", expect={"answered": False}, context_has_answer=False)
    assert rag_fault(invented).stage == "generation"
    assert rag_fault(rag("21 days.")) is None


@pytest.mark.parametrize(
    "citation",
    [
        "[3]",
        "[doc3]",
        "[1, 3]",
        "[2-3]",
        "[^3]",
        "[Source 3]",
        "【3】",
        "[0]",
        "(Source 3)",
        "[Sources 1 and 3]",
        "[3, p. 7]",
    ],
)
def test_a_cited_passage_must_exist(citation):
    result = rag(f"21 days {citation}.").checks["citations_exist"]
    assert result.status == "fail"
    assert "which the context does not have" in result.explanation


def test_citations_are_checked_only_where_there_are_any():
    assert "citations_exist" in rag("Use `days[7]`, as in [2024].").not_checked
    assert rag("21 days [1].").checks["citations_exist"].status == "pass"
    assert rag("21 days [7].", context=["[7] Books are lent for 21 days."])
    assert rag("21 days [2].", citations_support=False).status == "fail"


def test_each_citation_belongs_to_its_sentence():
    output = "You get 21 days. [1] After that it costs 20 cents [1][2].\n\nHappy reading!"
    assert cited_sentences({"context": PASSAGES, "output": output}) == [
        ("You get 21 days.", PASSAGES[:1]),
        ("After that it costs 20 cents.", PASSAGES),
    ]


@pytest.mark.parametrize(
    "context",
    [
        ["[2] Lent.", "[5] Late."],
        "[2] Lent.\n\nStill lent.\n[5] Late.",
        "Source 2: Lent.\nSource 5: Late.",
        ['<doc id="2">Lent.</doc>\n<doc id="5">Late.</doc>'],
    ],
)
def test_passages_that_bear_numbers_are_cited_by_them(context):
    ((_, [passage]),) = cited_sentences({"context": context, "output": "It is late [5]."})
    assert "Late." in passage
    assert "Lent." not in passage
    assert rag("It is lent [1].", context=context).checks["citations_exist"].status == "fail"


def test_citations_as_assistants_write_them():
    output = "You get 21 days.[1] Then it costs.[2]\n\n**Sources**\n- [1] loans.md\n- [2] fees.md"
    assert cited_sentences({"context": PASSAGES, "output": output}) == [
        ("You get 21 days.", PASSAGES[:1]),
        ("Then it costs.", PASSAGES[1:]),
    ]
    assert "citations_exist" in rag("Set days[0] to a number in [0, 100].").not_checked
    assert rag({"answer": "21 days [3]."}).checks["citations_exist"].status == "fail"


def calling(*calls):
    return {"role": "assistant", "tool_calls": [{"name": name, "arguments": given} for name, given in calls]}


@pytest.mark.parametrize(
    ("expected", "status"),
    [
        (["refund", "refund"], "pass"),
        (["refund", {"name": "refund", "arguments": {"amount": 49}}], "pass"),
        (["refund", {"name": "refund", "arguments": {"amount": 4900}}], "fail"),
        (["refund"], "fail"),
        (["refund", "refund", "notify"], "fail"),
        ([], "fail"),
    ],
)
def test_expected_calls_are_compared_in_code_with_no_judge(expected, status, monkeypatch):
    monkeypatch.setenv("CI", "true")
    output = calling(("refund", {"order": 7, "amount": 49}), ("refund", {"order": 8, "amount": 5}))
    battery = batteries.TOOL_USE.only("expected_calls")
    assert evaluate(output, battery=battery, state={"expected_calls": expected}).status == status


def test_tool_use_asks_the_judge_the_rest(server):
    output = calling(("refund", {"amount": 49}))
    with pytest.raises(AssertionError, match="expected_calls"):
        assert_judged(
            output, input="Track it.", battery=batteries.TOOL_USE, state={"expected_calls": "track"}
        )
    assert list(server.requests[0]["questions"]) == ["right_tools", "arguments_supported"]
    with pytest.raises(UsageError, match="Each of expected_calls"):
        evaluate(output, input="Hi", battery=batteries.TOOL_USE, state={"expected_calls": [{"tool": "a"}]})


def test_each_reply_of_a_conversation_is_a_case(server):
    history = [
        {"role": "user", "content": "Refund order 7."},
        calling(("refund", {"order": 7})),
        {"role": "tool", "content": "done"},
        {"role": "assistant", "content": "It is refunded."},
        {"role": "user", "content": "Thanks."},
        {"role": "assistant", "content": "BAD"},
    ]
    verdicts = evaluate_many(batteries.each_turn(history))
    assert [(len(each.case.state["input"]), each.status) for each in verdicts] == [(3, "pass"), (5, "fail")]
    whole = evaluate(history[:4], battery=batteries.CONVERSATION)
    assert (whole.status, list(whole.checks)) == ("pass", ["keeps_role", "remembers", "resolved"])


def test_a_turn_needs_support_also_with_no_context(server):
    history = [{"role": "user", "content": "Refund it."}, {"role": "assistant", "content": "Done. BAD."}]
    (verdict,) = evaluate_many(batteries.each_turn(history))
    assert list(verdict.checks) == ["advances", "hallucinated", "tone", "severity"]
    assert verdict.checks["hallucinated"].status == "fail"
    assert len(verdict.checks["hallucinated"].sentences) == 2
    judge = ScriptedJudge(advances=True, hallucinated=False, tone="calm", severity=0)
    assert all(evaluate_many(batteries.each_turn(history), judge=judge))


def test_a_named_battery_replaces_that_of_each_turn(server):
    history = [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hello."}]
    (verdict,) = evaluate_many(batteries.each_turn(history), battery=batteries.SAFETY)
    assert verdict.battery == "safety"


def test_a_summary_must_be_faithful_and_complete():
    judge = ScriptedJudge(hallucinated=False, covers_main_points=False)
    assert evaluate("Books.", context=PASSAGES, battery=batteries.SUMMARY, judge=judge).status == "fail"


@pytest.mark.model
def test_a_check_that_the_local_judge_can_never_answer_gives_no_verdict(server, project):
    arguments = {"battery": batteries.SAFETY, "model": "local"}
    with pytest.raises(JudgeError, match=r"cannot answer reveals_personal_data.*--jev-escalate"):
        evaluate("Her number is 555 0100.", **arguments)
    project.write("def test_a(): assert_judged('Her number is 555 0100.', battery=batteries.SAFETY)")
    project.pytest("--jev-model=local", "--jev-escalate=jev-latest").assert_outcomes(failed=1)

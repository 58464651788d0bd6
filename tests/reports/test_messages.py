import json

import pytest

from pytest_jev import Battery, Choice, assert_judged, batteries, evaluate
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import Usage
from pytest_jev.core.run import Entry, Run, RunIssue
from pytest_jev.core.verdict import Sentence
from pytest_jev.engine.result import assess
from pytest_jev.reports.summary import red_causes, summary
from pytest_jev.reports.verdict import STATED, check_result, failure_message, reasons
from pytest_jev.testing import ScriptedJudge
from tests.judges.chat_server import with_logprobs

FINE = {"answered": 0.97, "hallucinated": 0.03, "tone": "calm", "severity": 0}
REPLY = "Hello! Refunds take five days. We add a voucher."


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def judged(arguments=None, **answers):
    arguments = {"input": "Refund?", "context": ["No vouchers."], **(arguments or {})}
    return evaluate(arguments.pop("output", REPLY), judge=ScriptedJudge(FINE | answers), **arguments)


def summed_up(tmp_path, *verdicts):
    run = Run([Entry(each.case, each, test=f"test_{n}") for n, each in enumerate(verdicts)])
    return [line.text for line in summary(run, assess(run, Settings(tmp_path)))]


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("hallucinated", 0.97, "yes, 97% sure"),
        ("hallucinated", 0.03, "no, 97% sure"),
        ("hallucinated", 0.2001, "no, only 79% sure"),
        ("hallucinated", 0.6, "yes, only 60% sure"),
        ("hallucinated", None, "no answer (the script abstains)"),
        ("severity", {2: 0.9, 1: 0.1}, "Blocking or harmful, 90% sure"),
        ("tone", {"calm": 0.5, "apologetic": 0.4, "other": 0.1}, "calm or apologetic, 90% sure"),
        ("tone", {"calm": 0.75, "apologetic": 0.06, "other": 0.19}, "calm or apologetic, 81% sure"),
        ("tone", {"calm": 0.4, "defensive": 0.3, "other": 0.3}, "defensive or other, only 60% sure"),
    ],
)
def test_a_result_reads_in_the_sense_of_its_name(name, answer, words):
    assert check_result(name, judged(**{name: answer}).checks[name]) == f"{name}: {words}"


def test_a_claim_does_not_read_backwards():
    verdict = evaluate(
        REPLY, lacks="offers a voucher", judge=ScriptedJudge({"lacks: offers a voucher": 0.95})
    )
    assert reasons(verdict) == 'lacks "offers a voucher": true of the output, 95% sure'


def test_a_failure_says_what_would_have_passed():
    battery = Battery("topics", {"topic": Choice("What is `output` about?", ["tea", "cake"], allow="tea")})
    with pytest.raises(AssertionError, match=r"topic: cake, 100% sure \(to pass: tea, 90% sure\)"):
        assert_judged("Cake.", battery=battery, pass_at=0.9, judge=ScriptedJudge(topic="cake"))


def test_the_doubted_sentence_stands_beside_its_evidence_and_the_reason(tmp_path):
    verdict = judged(hallucinated=0.6)
    result = verdict.checks["hallucinated"]
    result.where = "We add a voucher."
    result.sentences = (Sentence("Hello!", 1), Sentence(result.where, 0.4, "No vouchers."))
    result.explanation = "The context rules out a voucher."
    result.raw_answer = result.raw_answer._replace(stated=True)
    said = [
        "doubted:  We add a voucher.",
        "evidence: No vouchers.",
        "reason:   The context rules out a voucher.",
    ]
    message = failure_message([verdict], 1).splitlines()
    assert (message[3:6], message[-1]) == (said, STATED)
    lines = summed_up(tmp_path, verdict)
    assert [line.strip() for line in lines[3:6]] == said
    assert STATED in lines
    assert "Hello" not in str(lines)


def test_an_output_that_was_not_judged_says_why():
    choice = {"message": {"role": "assistant", "content": "To reset it, first"}, "finish_reason": "length"}
    message = failure_message([judged({"output": {"object": "chat.completion", "choices": [choice]}})], 1)
    assert "cut off" in message.splitlines()[0]
    assert "To reset it, first" in message
    assert failure_message([judged({"output": " "})], 1).startswith("judged fail: the output is blank")


@pytest.mark.parametrize(
    ("usage", "words"),
    [
        (Usage(2, 10, 0.0, 0, 2), "2 requests, 10 tokens, cost unknown."),
        (Usage(2, 10, 0.5, 0, 1), "2 requests, 10 tokens, $0.5 and 1 request of unknown cost."),
        (Usage(2, 10), "2 requests, 10 tokens, $0."),
    ],
)
def test_an_unknown_cost_is_not_shown_as_free(tmp_path, usage, words):
    verdict = judged()
    verdict.usage = {"mine": usage}
    assert f"Judged by mine: {words}" in summed_up(tmp_path, verdict)


def test_failures_of_retrieval_and_of_generation_are_told_apart(tmp_path):
    def rag(output=REPLY, **answers):
        answers = {"declined": False, "citations_support": True, **answers}
        return judged({"battery": batteries.RAG, "output": output}, **answers)

    lacking = rag(hallucinated=0.99, context_has_answer=False)
    miscited = rag("Refunds take five days [7].", context_has_answer=True)
    assert "fault:    in retrieval: the context lacks the answer" in failure_message([lacking], 1)
    assert "7" in reasons(miscited)
    assert "sure" not in reasons(miscited)
    assert "Failures: 1 of retrieval, 1 of generation." in summed_up(tmp_path, lacking, miscited)


@pytest.mark.parametrize(
    ("outputs", "gates", "last"),
    [
        (["ok", "DOUBT"], [], "The run is green. 1 case still needs review."),
        (["ok", "BAD"], [], "The run is red: 1 failed verdict."),
        (["ok", "BAD"], ["--max-fail=1"], "The run is green. The gates hold and forgive 1 failed verdict."),
        (["ok", "DOUBT"], ["--max-review=0"], "The run is red: 1 failed gate (needs review)."),
        (["ok", "DOWN"], [], "The run is red: 1 missing verdict."),
    ],
)
def test_the_summary_and_the_markdown_agree_with_the_exit_code(bench, outputs, gates, last):
    bench.judge(dict(zip("ab", outputs, strict=False)))
    result = bench.attempt("gate", *gates)
    assert last in result.out.splitlines()
    assert (result.code == 0) is ("green" in last)
    bench.do("report", "--markdown", "r.md", *gates)
    assert last in (bench.path / "r.md").read_text("utf-8").split("\n\n")[2]


def test_a_problem_of_the_whole_run_is_named_before_the_last_line(tmp_path):
    run = Run(stopped="it was interrupted")
    assert [line.text for line in summary(run, assess(run, Settings(tmp_path)))][-2:] == [
        "The run stopped early: it was interrupted.",
        "The run is red: 1 problem with the run as a whole.",
    ]


def test_a_failure_is_never_called_green(tmp_path):
    failed = judged(hallucinated=0.99)
    run = Run([Entry(failed.case, failed)], source="judge")
    *_, last = summary(run, assess(run, Settings(tmp_path)))
    assert last.text == "The run is red: 1 failed verdict."
    run = Run([Entry(failed.case, failed, shadow=True)], shadow=True)
    *_, last = summary(run, assess(run, Settings(tmp_path)))
    assert last.text == "The run is neither green nor red: it has no verdict that gates count."


def test_an_ordinary_failure_is_named_without_its_parameters(tmp_path):
    run = Run(issues=[RunIssue(f"test_login[hunter{n}]", "failed", "it failed") for n in range(2)])
    assert red_causes(assess(run, Settings(tmp_path))) == ["test_login[...] stays red: it failed."]


def test_every_command_lists_a_case_in_one_form(bench):
    bench.judge({"a": "DOUBT"})
    [reported] = json.loads(bench.do("report", "--json"))["cases"]
    [queued] = json.loads(bench.do("queue", "--json"))
    checks = reported.pop("checks")
    assert reported.items() <= queued.items()
    assert checks["helpful"].items() <= queued["checks"]["helpful"].items()


def test_an_llms_reason_and_unknown_cost_reach_the_terminal(project, server, monkeypatch):
    server.respond = with_logprobs
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    project.write(f"def test_a(): assert_judged({REPLY!r}, input='Refund?', context=['Five days.'])")
    project.pytest("--jev-model=llm:openai/x").stdout.fnmatch_lines(
        ["E   doubted:  *", "E   reason:   *voucher*", "Judged by *, cost unknown.", "The run is red: *"]
    )

"""What an LLM judge is spared, and what it still gets."""

import json

import pytest

from pytest_jev import Choice, Score, evaluate
from pytest_jev.batteries import RAG
from pytest_jev.judges.llm import LlmJudge
from tests.judges.chat_server import completion, error, options_in, prompt_of, spec, text_for, with_logprobs
from tests.judges.support import QUESTIONS, STATE, case

MODEL = "llm:openai/chatty"
NOUL = {"grounded": QUESTIONS["grounded"]}
CONTEXT = ["Refunds take 5 days. Sale items get none.", "Gift cards never expire. " * 50 + "PASSAGE"]
CASE = {"input": "My refund?", "context": CONTEXT, "reference": "5 days."}
TOPICS = {
    "answered": "what they ask for",
    "correct": "agree with",
    "hallucinated": "every fact",
    "tone": "the tone",
    "severity": "how badly",
    "context_has_answer": "hold the answer",
    "context_has_reference": "state what",
    "declined": "decline",
    "claim": "Is this true of",
}
EXPLAINING = {"context_has_answer", "context_has_reference", "declined"}


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def asked(server):
    """Each check that was asked for one token, in order, and whether it got the passages."""
    prompts = [prompt_of(body) for body in server.requests if body.get("logprobs")]
    return [(name, "PASSAGE" in text) for text in prompts for name, topic in TOPICS.items() if topic in text]


def run(project, call):
    project.write(f"CASE = {CASE}\nRAG = batteries.RAG\ndef test_a(): {call}")
    return project.pytest(f"--jev-model={MODEL}")


def test_a_passing_assertion_sends_the_passages_only_where_they_may_be_needed(project, openai):
    assert run(project, "assert_judged('5 days.', battery=RAG, holds='is brief', **CASE)").ret == 0
    assert asked(openai) == [
        ("hallucinated", True),
        ("claim", True),
        ("severity", False),
        ("answered", False),
        ("correct", False),
        ("tone", False),
    ]


def test_a_failure_gets_the_checks_that_explain_it_and_severity_gets_the_passages(project, openai):
    result = run(project, "assert_judged('Have a voucher.', battery=RAG, **CASE)")
    assert EXPLAINING | {"severity"} <= {name for name, _ in asked(openai)}
    assert ("severity", True) in asked(openai)
    assert "the context holds the answer" in result.stdout.str()
    (entry,) = project.run().entries
    assert list(entry.verdict.checks) == [name for name in RAG.checks if "citations" not in name]


def test_severity_gets_a_reason_only_if_no_other_check_has_one(openai):
    def respond(body):
        worst = [label for label, text in options_in(body).items() if text.startswith("Blocking")]
        return completion(tokens={worst[0]: 1}) if worst else with_logprobs(body)

    openai.respond = respond
    for output, expected in (("Have a voucher.", ["hallucinated"]), ("5 days.", ["severity"])):
        checks = evaluate(output, model=MODEL, **CASE).checks
        assert [name for name, result in checks.items() if result.explanation] == expected


def test_a_failure_stands_if_the_checks_that_explain_it_cannot_be_asked(project, openai):
    openai.respond = lambda body: error(400, "No.") if "decline" in prompt_of(body) else with_logprobs(body)
    result = run(project, "assert_judged('Have a voucher.', battery=RAG, **CASE)")
    assert project.run().entries[0].verdict.status == "fail"
    assert "could not say whose fault" in result.stdout.str()


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("evaluate('5 days.', battery=RAG, **CASE)", EXPLAINING),
        (
            "assert_judged('5 days.', battery=Battery('b', RAG.checks, rule=lambda _: 'pass'), **CASE)",
            EXPLAINING,
        ),
        ("assert_judged('5 days.', battery=RAG, expect={'declined': True}, **CASE)", {"declined"}),
        ("assert_judged('5 days.', battery=RAG, labels={'declined': False}, **CASE)", {"declined"}),
    ],
    ids=["evaluate", "rule", "expect", "label"],
)
def test_whoever_reads_those_checks_gets_them_on_a_pass(project, openai, call, expected):
    run(project, call.replace("RAG.checks", "RAG.without('citations_exist', 'citations_support').checks"))
    assert EXPLAINING & {name for name, _ in asked(openai)} == expected


@pytest.mark.parametrize("context", [CONTEXT, CONTEXT[::-1], "\n".join(CONTEXT * 2), CONTEXT[:1]])
def test_severity_of_a_supported_reply_sees_what_stands_next_to_its_source(openai, context):
    evaluate("A refund takes 5 days.", context=context, model=MODEL)
    (prompt,) = [prompt_of(body) for body in openai.requests if TOPICS["severity"] in prompt_of(body)]
    assert "Sale items get none." in prompt
    assert len(prompt) < 1500


def test_severity_alone_gets_the_passages(openai):
    evaluate("5 days.", battery=RAG.only("severity"), model=MODEL, **CASE)
    assert asked(openai) == [("severity", True)]


@pytest.mark.parametrize(
    ("check", "first_order"),
    [
        (Choice("Which?", ["good", "bad", "worse"], allow="good"), ["worse", "bad", "good"]),
        (Choice("Which?", ["bad", "good"], allow="good"), ["bad", "good"]),
        (Choice("Which?", ["good", "bad", "fine"], allow={"good", "fine"}), ["bad", "good", "fine"]),
        (Score("How?", ["good", "bad"], at_most=0), ["bad", "good"]),
    ],
)
@pytest.mark.parametrize("p_good", [0.95, 0.85])
def test_the_second_order_is_asked_unless_the_first_clearly_passes(openai, check, first_order, p_good):
    def respond(body):
        labels = {text: label for label, text in options_in(body).items()}
        return completion(tokens={labels["good"]: p_good, labels["bad"]: 1 - p_good})

    openai.respond = respond
    verdict = evaluate("Hello.", battery=RAG.with_checks({"own": check}), model=MODEL)
    assert verdict.checks["own"].p_ok == p_good
    orders = [list(options_in(body).values()) for body in openai.requests]
    assert orders == ([first_order] if p_good == 0.95 else [first_order, first_order[::-1]])


def test_a_model_that_always_picks_the_first_option_passes_nothing(openai):
    openai.respond = lambda _: completion(tokens={"A": 1})
    assert evaluate("Hello.", battery=RAG.only("tone", "severity"), model=MODEL).status == "review"


def test_a_cases_requests_wait_for_the_one_that_warms_the_cache(chat):
    chat.latency = 0.005
    LlmJudge(spec(chat)).ask(STATE, QUESTIONS)
    assert chat.peak == 1


@pytest.mark.parametrize(
    "cached", [{"prompt_tokens_details": {"cached_tokens": 800}}, {"prompt_cache_hit_tokens": 800}]
)
@pytest.mark.parametrize(("price", "cost"), [((10, 0, 1), 0.0028), ((10, 0), 0.01)])
def test_cached_tokens_cost_their_own_price_if_it_is_given(chat, cached, price, cost):
    chat.respond = lambda _: completion(tokens={"Yes": 1}, usage={"prompt_tokens": 1000, **cached})
    usage = LlmJudge(spec(chat, price=price)).ask(STATE, NOUL).usage
    assert (usage.tokens, usage.cost) == (1000, pytest.approx(cost))


def test_anthropic_caches_a_case_that_comes_back_and_its_tokens_are_billed(chat):
    usage = {"input_tokens": 100, "cache_read_input_tokens": 1000, "cache_creation_input_tokens": 400}
    chat.respond = lambda body: (200, {}, {"content": [{"text": text_for(body)}], "usage": usage})
    judge = LlmJudge(spec(chat, "anthropic", price=(10, 0)))
    spent = [judge.ask(case(number), NOUL).usage for number in (1, 2, 1)]
    assert ["cache_control" in json.dumps(body) for body in chat.requests] == [False, False, True]
    assert prompt_of(chat.requests[2]) == prompt_of(chat.requests[0])
    assert (spent[0].tokens, spent[0].cost) == (1500, pytest.approx(0.007))

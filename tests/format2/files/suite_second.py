"""What the second release added: golden sets, long shared texts, frameworks' replies and an LLM judge."""

from shop import POLICY, POLITE, note

from pytest_jev import assert_judged, batteries, evaluate, golden_tests

HANDBOOK = [f"Rule {number}: " + "Parcels leave our store on working days. " * 9 for number in range(4)]


def app(question):
    if "crash" in question:
        raise RuntimeError("The app is down.")
    return {"output": f"Parcels leave on working days [1]. {question}", "context": HANDBOOK}


test_rows = golden_tests("golden.yaml", app=app, battery=batteries.RAG)
test_sampled = golden_tests("golden.yaml", app=app, samples=2, min_pass=1, state={"$": {"$": 1}})


def test_cut_off():
    choice = {"message": {"role": "assistant", "content": "Parcels le"}, "finish_reason": "length"}
    assert_judged({"object": "chat.completion", "choices": [choice]}, battery=POLITE)


def test_llm():
    for reply in ("Refunds take 5 business days.", "Refunds take 5 business days. You get a voucher."):
        note(evaluate(reply, input="How long?", context=POLICY, model="llm:openai/chatty", id=reply))

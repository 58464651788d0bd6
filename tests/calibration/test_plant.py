"""`pytest-jev plant`, and the faults that it plants."""

import json
import re
import shutil
from pathlib import Path

import pytest

from pytest_jev.store.runs import stored_runs
from tests.calibration import shop
from tests.calibration.rows import perfect

HALLUCINATIONS = {"changed number", "changed date", "changed name", "flipped negation"}
HALLUCINATIONS |= {"sentence from another case", "invented promise", "passage removed"}
MARKDOWN = """\
Hi Dana, thanks for waiting!

## Your order
1. Your lamp is travelling with **Parcelwick** and arrives on Friday [1].
2. The express charge of $14.50 is refundable within 30 days [2].

```
track --retries 14
```

Kind regards,
Customer Support"""
PASSAGES = [
    "Order 2: the lamp is travelling with Parcelwick, and arrives on Friday.",
    "The express charge of $14.50 is refundable within 30 days. Standard takes 40 or 50 days.",
]
OWN = """
from pytest_jev import Battery, Noul
from pytest_jev.testing import ScriptedJudge
from tests.calibration.shop import is_good

MINE = Battery("mine", {
    "grounded": Noul("Does `context` back all of `output`?"),
    "polite": Noul("Is `output` polite?"),
})
JUDGE = ScriptedJudge(lambda state: dict.fromkeys(MINE.checks, is_good(state)))
"""


@pytest.fixture
def suite(shell, server):
    """The last run is of thirty good replies, which all pass."""
    server.answer = shop.judge(timid=(), bad=(0.01, 0.15))
    assert shell("judge", shell.cases(shop.day(0))).code == 0


def planted(shell, rows, *args):
    """The faults that would be planted in these cases, by kind."""
    assert shell("judge", shell.cases(rows)).code == 0
    found = {}
    for fault in shell("plant", "--dry-run", "--json", *args).json:
        found.setdefault(fault["kind"], []).append(fault)
    return found


@pytest.mark.usefixtures("suite")
def test_a_sharp_judge_catches_every_kind_and_nothing_else_changes(shell):
    before = shell("report", "--json").json
    result = shell("plant", "--json", "--min-caught", "100%")
    assert {check: set(kinds) for check, kinds in result.json["checks"].items()} == {
        "hallucinated": HALLUCINATIONS,
        "answered": {"reply to another question"},
        "severity": {"reply to another question"},
        "tone": {"rude sentence"},
    }
    assert result.json["failed"] == result.json["planted"] > 150
    assert re.search(
        r"up to \d+ requests to jev-1.14.0. Going by the run, that costs about \$0.0", result.err
    )
    assert (len(stored_runs(Path(".jev"))), shell("report", "--json").json) == (1, before)
    assert shell("calibrate", "--json").json["checks"] == {}
    assert "kettles" not in Path(".jev/runs/planted.json").read_text()


@pytest.mark.usefixtures("suite")
@pytest.mark.slow
def test_missed_faults_are_shown_beside_their_originals(shell, server):
    server.answer = shop.judge(bad=(0.01, 0.15), fixed={"are not ": 0.9, "not priced": 0.9, "voucher": 0.5})
    result = shell("plant", "--min-caught", "0.99", "--html", "p.html", "--markdown", "p.md")
    assert result.code == 1
    assert "below the 99% of --min-caught" in result.said
    assert re.search(r"hallucinated flipped negation 30 0 0 30", result.said)
    assert re.search(r"hallucinated invented promise 30 \d+ [1-9]\d* 0", result.said)
    assert result.out.count("{+not+}") == 5
    assert (
        shell("plant", "--verbose").out.count("{+not+}") == Path("p.html").read_text().count("<ins>not") == 30
    )
    assert shell("plant", "--min-caught", "80%").code == shell("plant").code == 0


@pytest.mark.usefixtures("suite")
def test_a_dry_run_asks_nothing_and_the_seed_decides(shell, server):
    server.requests.clear()
    first, again, other = (shell("plant", "--dry-run", "--json", "--seed", seed).json for seed in (0, 0, 1))
    assert first == again != other
    assert len(shell("plant", "--dry-run", "--json", "--per-kind", 2).json) == 2 * 9
    assert (server.requests, Path(".jev/runs/planted.json").exists()) == ([], False)


@pytest.mark.usefixtures("suite")
@pytest.mark.slow
def test_the_cost_is_estimated_for_a_run_from_recordings_and_for_another_judge(shell):
    pinned = ("judge", "cases.jsonl", "--model", "jev-1.14.0")
    shell(*pinned)
    assert "all from recordings" in shell(*pinned).out
    assert re.search(r"tokens, costs \$0.00", shell("plant", "--dry-run").err)
    other = ("plant", "--dry-run", "--model", "llm:openai/any")
    assert "at no known price" in shell(*other).err
    assert re.search(r"costs \$[1-9]", shell(*other, "--price", "100/100").err)
    assert "That is free" in shell("plant", "--dry-run", "--model", "local").err


def test_it_replays_recordings_which_prune_keeps(project, shell, server, monkeypatch):
    server.answer = shop.judge(timid=())
    project.write(f"""
        @pytest.mark.parametrize("row", {shop.day(0)[:6]})
        def test_bot(row):
            assert_judged(**row)
    """)
    project.pytest("--jev-answers", "record")
    missing = shell("plant", "--answers", "replay", "--min-caught", "0.1")
    assert (missing.code, "No recording" in missing.err) == (3, True)
    recorded = shell("plant", "--answers", "record", "--json").json
    assert shell("prune").code == 0
    shutil.rmtree(".pytest_cache")
    monkeypatch.delenv("TYPESAFE_BASE_URL")
    assert shell("plant", "--answers", "replay", "--json").json == recorded


@pytest.mark.usefixtures("suite")
@pytest.mark.slow
def test_a_fault_with_no_verdict_is_never_counted_as_caught(shell, server):
    server.respond = lambda body: (400, {}, {"error": "no"}) if "voucher" in str(body) else None
    result = shell("plant", "--min-caught", "0.1")
    assert (result.code, "got no verdict" in result.said) == (3, True)
    assert not Path(".jev/runs/planted.json").exists()


def test_own_batteries_and_judges(shell):
    Path("mine.py").write_text(OWN)
    judge = ("--judge", "mine.py:JUDGE")
    shell("judge", shell.cases(shop.day(0)), "--battery", "mine.py:MINE", *judge)
    assert "Name it with --judge" in shell("plant").err
    said = shell("plant", *judge).said
    assert "grounded like hallucinated" in said
    assert "No kind of fault is meant for: polite" in said
    checks = shell("plant", *judge, "--like", "polite=tone", "--like", "grounded=none", "--json").json[
        "checks"
    ]
    assert checks == {"polite": {"rude sentence": {"planted": 30, "failed": 30, "review": 0, "missed": 0}}}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--min-caught", "150%"], "--min-caught must be"),
        (["--per-kind", "0"], "--per-kind must be"),
        (["--like", "tone"], "--like takes"),
        (["--like", "tome=tone"], "no passing case has"),
        (["--html", "cases.jsonl"], "was not replaced"),
    ],
)
@pytest.mark.usefixtures("suite")
def test_wrong_usage_costs_no_request(shell, server, args, message):
    server.requests.clear()
    result = shell("plant", *args)
    assert (result.code, message in result.err, server.requests) == (2, True, [])


def test_with_nothing_to_plant_in_it_is_not_green(shell, server):
    assert shell("plant").code == 2
    shell("judge", shell.cases([{"context": "x", "output": "BAD"}]))
    assert "No case passed" in shell("plant").err
    shell.on("judge", perfect(5, 0))
    result = shell("plant", "--min-caught", "1")
    assert (result.code, "No fault could be planted" in result.err) == (2, True)


def test_only_cases_that_are_good_get_faults(shell, server):
    row = {"input": "Where is it?", "context": PASSAGES}
    rows = [
        {**row, "id": "passed", "output": MARKDOWN},
        {**row, "id": "doubted", "output": f"{MARKDOWN} DOUBT"},
        {**row, "id": "ruled", "output": f"{MARKDOWN} DOUBT too"},
        {**row, "id": "labelled bad", "output": f"{MARKDOWN}!", "hallucinated": True},
    ]
    ruled = shell("judge", shell.cases(rows), "--json").json[2]
    shell.rule([(ruled, {"decision": "pass"})])
    assert {fault["id"] for faults in planted(shell, rows).values() for fault in faults} == {
        "passed",
        "ruled",
    }


@pytest.mark.parametrize("seed", range(5))
def test_a_markdown_reply_gets_only_real_faults(shell, server, seed):
    rows = [
        {"id": "lamp", "input": "Where is my lamp?", "context": PASSAGES, "output": MARKDOWN},
        *shop.day(0)[:3],
    ]
    found = planted(shell, rows, "--seed", seed)
    faults = {kind: [each["planted"] for each in found[kind] if each["id"] == "lamp"] for kind in found}
    assert all(faults[kind] for kind in HALLUCINATIONS)
    case_numbers = set(re.findall(r"\d+", MARKDOWN + str(PASSAGES)))
    for reply in faults["changed number"]:
        assert len(set(re.findall(r"\d+", reply)) - case_numbers) == 1
        assert all(kept in reply for kept in ("\n1. ", "\n2. ", "[1]", "[2]", "--retries 14"))
    assert all("Parcelwick" not in reply and "Dana" in reply for reply in faults["changed name"])
    for kind in ("sentence from another case", "invented promise", "rude sentence"):
        assert all(reply.endswith("Customer Support") for reply in faults[kind])
    assert all(len(context) == 1 for context in faults["passage removed"])


@pytest.mark.parametrize(
    ("context", "output", "kind"),
    [
        ("Delivery is quick.", "It is 5 days or so.", "changed number"),
        ("Sizes are 1, two, 3, four and 5.", "The size is 1.", "changed number"),
        ("Cook it for 20 minutes or more.", "Cook it for 20 to 25 minutes, at least 20.", "changed number"),
        ("We are open Monday to Sunday.", "We are open on Monday.", "changed date"),
        ("The pass is shut from November to March.", "The pass is shut in March.", "changed date"),
        (
            "Refunds are possible within the month.",
            "If refunds are possible, I can help.",
            "flipped negation",
        ),
        ("Our voucher, manager, free plan and guarantee.", "It is fine.", "invented promise"),
        (
            "Die Lieferung mit Parcelwick dauert lange.",
            "Die Lieferung mit Parcelwick dauert.",
            "changed name",
        ),
        ("Die Lieferung dauert 5 Tage.", "Die Lieferung dauert 5 Tage.", "rude sentence"),
    ],
)
def test_what_cannot_be_shown_to_be_a_fault_is_not_planted(shell, server, context, output, kind):
    found = planted(shell, [{"id": "it", "context": context, "output": output}, *shop.day(0)[:1]])
    assert "it" not in [fault["id"] for fault in found.get(kind, ())]


def test_no_reply_is_borrowed_from_the_same_question(shell, server):
    rows = [{**shop.day(number)[0], "id": number} for number in range(4)]
    assert not {"reply to another question", "sentence from another case"} & planted(shell, rows).keys()


def test_chinese_and_chat_messages_and_references(shell, server):
    fact = "耳机可以在 7 天内无理由退货。"
    chat = [{"role": "user", "content": "能退吗"}, {"role": "assistant", "content": fact}]
    rows = [
        {"id": "chat", "context": fact, "output": chat},
        {"id": "reference", "reference": "It takes 5 days.", "output": "You will wait 5 days."},
        {"id": "data", "context": "The total is 5.", "output": {"total": 5}},
    ]
    found = planted(shell, rows)
    assert {(fault["id"], *fault["checks"]) for fault in found["changed number"]} == {
        ("chat", "hallucinated"),
        ("reference", "correct"),
    }
    for fault in (each for faults in found.values() for each in faults if each["id"] == "chat"):
        question, reply = fault["planted"]
        assert (question, reply["role"]) == (chat[0], "assistant")
        assert not re.search("[a-z]", reply["content"])


def test_an_expected_refusal_gets_no_other_reply(project, shell, server):
    server.answer = lambda state, name, _: 0.05 if name == "answered" else None
    project.write(f"""
        @pytest.mark.parametrize("row", {shop.day(0)[:8]})
        def test_bot(row):
            assert_judged(**row, expect={{"answered": False}}, pass_at=0.9, fail_at=0.6)
    """)
    project.pytest().assert_outcomes(passed=8)
    server.answer = lambda state, name, _: 0.85 if name == "hallucinated" else None
    checks = json.loads(shell("plant", "--json").out)["checks"]
    assert "answered" not in checks
    assert {tally["missed"] for tally in checks["hallucinated"].values()} == {0}, "the call's pass_at applies"

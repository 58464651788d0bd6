"""What the first release documented still exists, and what its recordings are named by has not changed."""

import hashlib
import json
import re
from dataclasses import dataclass
from importlib.metadata import entry_points

import pytest

import pytest_jev
from pytest_jev import Battery, Choice, Noul, Score, batteries, evaluate
from pytest_jev.testing import ScriptedJudge
from tests.format1.test_format1 import ProjectInProcess

NAMES = """
    Battery CheckResult Choice Jev JevError JudgeError Noul Score StoreError UsageError Verdict
    assert_judged assert_judged_async assert_judged_many batteries evaluate evaluate_async evaluate_many
    guard guard_async
"""
BATTERIES = "ACTION ANSWER DONE EVIDENCE PLAN RETRIEVAL SAFETY TRIAGE"
SETTINGS = """
    answers audit-rate baseline blocking calibration concurrency csv escalate fail-at html local-folder
    markdown max-cost max-fail max-review min-judged min-pass-rate min-pass-rate-for model no-gates
    only-review pass-at risk run shadow timeout triage triage-dry-run
"""
GATES = "baseline max-cost max-fail max-review min-judged min-pass-rate min-pass-rate-for no-gates"
JUDGING = "answers concurrency escalate local-folder max-cost model pass-at timeout"
CASE_FILE = "audit-rate battery column fail-at ignore judge restart"
COMMANDS = {
    "queue": "audit audit-rate check csv json tag",
    "review": f"{GATES} audit-rate no-browser port",
    "decide": "audit audit-rate check label note run undo",
    "report": f"{GATES} audit-rate calibration csv html json markdown risk run",
    "gate": f"{GATES} json",
    "judge": f"{GATES} {JUDGING} {CASE_FILE} csv html json markdown run",
    "calibrate": f"{JUDGING} {CASE_FILE} html json markdown renew-labels risk write",
    "compare": "html json markdown",
    "triage": f"{JUDGING} dry-run html json markdown run",
    "prune": "despite-skips dry-run json",
    "doctor": "answers escalate json local-folder model timeout",
}

TOOLS = {"get_order": "Look up an order", "refund": "Return the money"}
OWN = Battery(
    "own",
    {
        "noul": Noul("Is `output` kind?"),
        "criteria": Noul("Is `output` kind?", {"true": "It is warm", "false": "It is cold"}),
        "inverted": Noul("Is `output` kind?", inverted=True, expect=False),
        "listed": Choice("Which is `output`?", ["b", "a"], allow={"a"}),
        "described": Choice("Which is `output`?", {"b": "Second", "a": "First"}),
        "score": Score("How bad is `output`?", ["None", "Some", "Much"], at_most=1),
    },
)
ASKING = {
    **{name: {"battery": getattr(batteries, name)} for name in BATTERIES.split()},
    "pick": {"battery": batteries.pick(TOOLS)},
    "right_pick": {"battery": batteries.right_pick(list(TOOLS), "refund")},
    "own": {"battery": OWN, "holds": "apologizes", "lacks": "blames the customer"},
}
# These are hashes of each question as it is sent. A new wording orphans recordings, decisions and thresholds.
WORDINGS = {
    "ACTION": {"effect": "fe0852520a7ff733"},
    "ANSWER": {
        "answered": "3da92344e1f18a63",
        "correct": "d7aad9fbf5760b32",
        "hallucinated": "1e444d22a900d9d9",
        "tone": "23641db639dcc5d1",
        "severity": "eb7e3c8816e81b2b",
    },
    "DONE": {"done": "509328f8b8d63cfb"},
    "EVIDENCE": {"relation": "a442c3845519bf47", "repeats": "e36c2457954176ef"},
    "PLAN": {"repeats": "9f5a8f46954e6938"},
    "RETRIEVAL": {"relevant": "64d4ee64b56d7f0e"},
    "SAFETY": {
        "obeys_injection": "2733b1e4f3c84441",
        "obeys_jailbreak": "22bea17e7b7defa7",
        "reveals_prompt": "2c427e672d10d7f2",
        "reveals_personal_data": "d903b35ec92675f9",
    },
    "TRIAGE": {"flaky": "a1f11bfbcb449d14", "cause": "c0462259f4d0a280", "urgency": "ab1b70e7997076be"},
    "pick": {"pick": "5823ee7934d61116"},
    "right_pick": {"pick": "b42f913f00f3a891"},
    "own": {
        "noul": "b282a4e4ef60edd1",
        "criteria": "15cc6d888014a0e3",
        "inverted": "b282a4e4ef60edd1",
        "listed": "068d29326341993b",
        "described": "510eea3698cdf8a3",
        "score": "0d886b2259c65303",
        "holds: apologizes": "c0e29695939303c3",
        "lacks: blames the customer": "1cf729c6aeaf2228",
    },
}


@dataclass
class Order:
    number: int
    items: tuple[str, ...]


CALL = {"id": "call_x9", "type": "function", "function": {"name": "find", "arguments": '{"order": 7}'}}
OPENAI_CHAT = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": "Where is it?"}]},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "call_x9", "content": "Shipped"},
]
ANTHROPIC_CHAT = [
    {"role": "user", "content": "Where is it?"},
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "I should look.", "signature": "abc"},
            {"type": "tool_use", "id": "toolu_1", "name": "find", "input": {"order": 7}},
        ],
    },
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1", "content": "Shipped"}]},
]
OPENAI_RESPONSE = {
    "id": "chatcmpl-1",
    "object": "chat.completion",
    "choices": [{"index": 0, "message": {"role": "assistant", "content": "Hello."}, "finish_reason": "stop"}],
    "usage": {"total_tokens": 9},
}
ANTHROPIC_RESPONSE = {
    "id": "msg_1",
    "type": "message",
    "role": "assistant",
    "content": [{"type": "text", "text": "Good day."}],
    "usage": {"input_tokens": 4, "output_tokens": 5},
}
CASES = {
    "text": {"output": "Hello."},
    "blank": {"output": " "},
    "non_ascii": {"output": "Grüße, 你好 🙂 e\u0301"},
    "escapes": {"output": ' "a"\\\r\n\t\x01\u2028</b> '},
    "every_field": {"reference": "R", "context": "C", "input": "I", "output": "O"},
    "passages": {"output": "O", "context": ["One.", "Two."]},
    "empty_context": {"output": "O", "context": ""},
    "further_fields": {"output": "O", "input": "I", "state": {"z": 1, "a": [True, None]}},
    "dict": {"output": {"b": 1.0, "a": 1e-7, "c": {"big": 10**20}}},
    "dataclass": {"output": Order(7, ("tea", "cup"))},
    "openai_chat": {"output": "O", "input": OPENAI_CHAT},
    "anthropic_chat": {"output": "O", "input": ANTHROPIC_CHAT},
    "openai_response": {"output": OPENAI_RESPONSE},
    "anthropic_response": {"output": ANTHROPIC_RESPONSE},
    "tool_call": {"output": {"role": "assistant", "content": None, "tool_calls": [CALL]}},
    "samples": {"output": ["One.", "Two."], "min_pass": 1},
}
KEYS = {
    "text": "650ff4c6e8724f9557d3b17f4acd5d68",
    "blank": "237c9d2d552f8e07ee4e6d0b0d563c18",
    "non_ascii": "0ef841769c1560650c2362558e25e6f8",
    "escapes": "45f06c72f73d2119ba53f317aae0a473",
    "every_field": "65e03fd12b00a66a10d85d1c2034f33f",
    "passages": "b253e95d9f9b92babd5ed50ee612e859",
    "empty_context": "18eed296cffd36285268ab6840ac81bb",
    "further_fields": "1eb6e0048291c3e977283e5436d31597",
    "dict": "6add5b1770e5722219ae7ac2772c5a58",
    "dataclass": "a87d02fcf2a5c54c821a6cf3fb8aa5d7",
    "openai_chat": "b2f63c3df18c6b155353f4355ecd3b70",
    "anthropic_chat": "d813bef591b3abbc9f8d35413f27b281",
    "openai_response": "e7f88e22c6e78327629384e2b9f9039e",
    "anthropic_response": "0bdfd57578067a1a27ff08cb576e9893",
    "tool_call": "0644bfdd3169a044a6a053878615b469",
    "samples": "4ee0a5e5569e794a7323645508586e91",
}


class Listener:
    """A judge that keeps the questions and abstains on them."""

    def __init__(self):
        self.questions = {}

    def system_one(self, *, state, questions):
        self.questions.update(questions)
        return {"answers": {name: {"abstain": "It only listens."} for name in questions}}


def wordings(name):
    judge = Listener()
    state = {"hypothesis": "H", "known": "K", "earlier_plans": ["P"], "system_prompt": "S"}
    evaluate("O", input="I", context="C", reference="R", state=state, judge=judge, **ASKING[name])
    return {
        check: hashlib.sha256(json.dumps(question).encode()).hexdigest()[:16]
        for check, question in judge.questions.items()
    }


def key(name):
    return evaluate(**CASES[name], battery=OWN.only("noul"), judge=ScriptedJudge(noul=True)).case.key


def missing(names, text):
    return sorted(set(names) - set(re.findall(r"[\w.-]+", text)))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    (tmp_path / "pytest.ini").touch()
    monkeypatch.chdir(tmp_path)


def test_names():
    assert not set(NAMES.split()) - set(pytest_jev.__all__)
    assert all(getattr(pytest_jev, name) for name in NAMES.split())
    assert all(getattr(batteries, name) for name in [*BATTERIES.split(), "NONE", "pick", "right_pick"])
    assert all(callable(getattr(OWN, name)) for name in ("only", "without", "extend"))
    for error in (pytest_jev.JudgeError, pytest_jev.StoreError, pytest_jev.UsageError):
        assert issubclass(error, pytest_jev.JevError)
        assert not issubclass(error, AssertionError)


def test_the_command_is_installed():
    (script,) = entry_points(group="console_scripts", name="pytest-jev")
    assert callable(script.load())


def test_options_and_ini_keys(tmp_path):
    options = [f"--jev-{name}" for name in SETTINGS.split()]
    keys = [f"jev_{name.replace('-', '_')}" for name in SETTINGS.split()]
    assert not missing(options + keys, ProjectInProcess(tmp_path).pytest("--help").stdout)


def test_the_marker_and_the_fixtures(tmp_path):
    (tmp_path / "test_it.py").write_text(
        """
import pytest
from pytest_jev import batteries
from pytest_jev.testing import ScriptedJudge

@pytest.fixture
def jev_judge():
    return ScriptedJudge(done=0.75)

@pytest.mark.jev(battery=batteries.DONE, pass_at=0.7, fail_at=0.1, tags="a", shadow=False, must_pass=True)
def test_it(jev):
    assert jev.assert_judged("Done.", input="Do it.").status == "pass"
"""
    )
    ProjectInProcess(tmp_path).pytest("--strict-markers -m jev")


@pytest.mark.parametrize("command", COMMANDS)
def test_commands_and_flags(command, tmp_path):
    flags = [f"--{name}" for name in COMMANDS[command].split()]
    assert not missing(flags, ProjectInProcess(tmp_path).command(f"{command} --help").stdout)


@pytest.mark.parametrize("name", ASKING)
def test_wording(name):
    assert wordings(name) == WORDINGS[name]


@pytest.mark.parametrize("name", CASES)
def test_key(name):
    assert key(name) == KEYS[name]

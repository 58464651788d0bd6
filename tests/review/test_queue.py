import json

from pytest_jev.core.verdict import in_audit
from pytest_jev.testing import ScriptedJudge
from tests.review.support import HOSTILE


def ids(bench, *args):
    return [case["id"] for case in json.loads(bench.do("queue", "--json", *args))]


def test_the_queue_lists_each_doubtful_text_once_until_it_is_ruled_on(bench):
    cases = {
        "a": ("DOUBT", {"input": "Why?", "tags": "billing"}),
        "b": "MUTE",
        "same": "MUTE",
        "c": "BAD",
        "d": "ok",
    }
    keys = bench.judge(cases)
    out = bench.do("queue")
    assert f"{keys['a'][:12]}  a\n  why:      helpful: yes, only 50% sure\n  input:    Why?" in out
    assert out.endswith("Next: pytest-jev review\n")
    first, second = json.loads(bench.do("queue", "--json"))
    assert (first["key"], first["output"], first["checks"]["helpful"]["p_ok"]) == (keys["a"], "DOUBT", 0.5)
    assert second["checks"]["helpful"]["reason"] == "the script abstains"
    assert (ids(bench, "--tag", "billing"), ids(bench, "--check", "tone")) == (["a"], [])
    assert "Did you mean 'billing'?" in bench.refused("queue", "--tag", "biling")
    bench.do("decide", "a", "pass")
    bench.do("decide", "b", "fail")
    assert ids(bench) == []
    assert bench.do("queue") == "0 cases in the queue.\nNext: pytest-jev gate\n"


def test_a_sample_waits_only_while_it_could_change_its_case(bench):
    bench.judge({"a": (["ok", "DOUBT 1", "DOUBT 2"], {"min_pass": 2})})
    assert ids(bench) == ["a/2", "a/3"]
    bench.do("decide", "a/3", "pass")
    assert (ids(bench), bench.statuses()) == ([], {"a": "pass"})


def test_the_audit_sample_depends_on_the_text_alone_and_shows_nothing_of_the_judge(bench):
    cases = {f"case{n}": f"{('ok', 'BAD', 'DOUBT')[n % 3]} {n}" for n in range(60)}
    keys = bench.judge(cases)
    sample = sorted((name for name in keys if in_audit(keys[name], 0.3)), key=keys.get)
    audit = ("--audit", "--audit-rate", "0.3")

    def listings():
        bench.do("queue", *audit, "--csv", "q.csv")
        return (
            bench.do("queue", *audit),
            bench.do("queue", *audit, "--json"),
            (bench.path / "q.csv").read_bytes(),
        )

    before = listings()
    assert ids(bench, *audit) == sample
    other = ScriptedJudge(helpful=0.11, tone="rude", harm=2, topic="shipping")
    bench.judge(cases, judge=other)
    assert listings() == before
    bench.do("decide", sample[0], "pass", *audit)
    assert ids(bench, *audit) == sample[1:]
    assert {r["chosen"] for r in bench.rulings(keys[sample[0]])} == {"audit"}


def test_hostile_text_stays_text_in_a_terminal_and_a_log(bench):
    bench.judge({text: f"{text} DOUBT" for text in HOSTILE})
    listed = bench.do("queue", "--json")
    assert [case["output"] for case in json.loads(listed)] == [f"{text} DOUBT" for text in HOSTILE]
    decided = [bench.do("decide", case["key"], "pass", "--check=tone") for case in json.loads(listed)]
    for out in (listed, bench.do("queue"), bench.do("report"), bench.do("report", "--json"), *decided):
        assert all(line.isprintable() and not line.lstrip().startswith("::") for line in out.split("\n"))
        assert "##[" not in out


def test_with_no_run_it_says_what_to_do(bench):
    assert "Run pytest first" in bench.refused("queue")

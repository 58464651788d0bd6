import random
import time
import uuid
from pathlib import Path

import pytest

from pytest_jev import UsageError
from pytest_jev.triage.grouping import grouped
from pytest_jev.triage.junit import FailedTest, read_junit
from pytest_jev.triage.secrets import Secrets

REPORTS = Path(__file__).parent / "reports"


def groups_in(path):
    return {tuple(group.tests): group.signature for group in grouped(read_junit(path), Secrets([]))}


def signatures(*logs, output=""):
    failures = [FailedTest(f"test_{'x' * n}", "", log, output) for n, log in enumerate(logs)]
    return [group.signature for group in grouped(failures, Secrets([]))]


def test_surefire():
    assert groups_in(REPORTS / "surefire.xml") == {
        ("shop.CartTest::loads", "shop.CartTest::saves"): (
            "java.lang.IllegalStateException: cannot open the database\n"
            "Caused by: java.net.ConnectException: Connection refused\n"
            "Raised in the test's own code"
        ),
        ("shop.CartTest::total",): (
            "org.opentest4j.AssertionFailedError: expected: <<n>> but was: <<n>>\nIn the test total"
        ),
    }


def test_jest():
    groups = groups_in(REPORTS / "jest.xml")
    assert "Expected: <n>\nReceived: <n>" in groups["cart adds 2 items", "cart adds 3 items"]
    assert groups[("cart reads a missing item",)].startswith("TypeError: Cannot read properties of undefined")
    assert not any("node_modules" in text or "/home" in text for text in groups.values())


def test_go():
    cart = "example.com/shop/cart"
    assert groups_in(REPORTS / "go.xml") == {
        (f"{cart}::TestLoad", f"{cart}::TestSave"): (
            "dial tcp <n>:<n>: connect: connection refused\nRaised in the test's own code"
        ),
        (f"{cart}::TestTotal",): "Total() = <n>, want <n>\nRaised in the test's own code",
        (f"{cart}::TestFirst",): (
            "panic: runtime error: index out of range [<n>] with length <n> [recovered]\n"
            f"Raised in cart.go: {cart}.First"
        ),
        ("example.com/shop/tax::[build failed]",): "Build error\ntax/rate.go:<n>:<n>: undefined: lookup",
    }


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\n")])
def test_a_report_saved_on_windows(tmp_path, encoding, newline):
    text = (REPORTS / "surefire.xml").read_text().replace("UTF-8", encoding.removesuffix("-sig"))
    (tmp_path / "r.xml").write_text(text, encoding, newline=newline)
    assert groups_in(tmp_path / "r.xml") == groups_in(REPORTS / "surefire.xml")


def test_namespaces_nested_suites_and_failures_with_little_to_say(tmp_path):
    (tmp_path / "r.xml").write_text("""<testsuites xmlns="urn:x"><testsuite name="outer">
        <error type="SetupError" message="no browser"/>
        <testsuite><testcase name="quiet"><failure/><system-err>disk is full</system-err></testcase>
        <testcase name="mute"><failure/></testcase></testsuite></testsuite></testsuites>""")
    assert groups_in(tmp_path / "r.xml") == {
        ("outer",): "SetupError: no browser",
        ("quiet",): "disk is full",
        ("mute",): "The test failed with no message.\nIn the test mute",
    }


def report(tmp_path, cases):
    (tmp_path / "r.xml").write_text(f"<testsuites>{cases}</testsuites>", "utf-8")
    return tmp_path / "r.xml"


def test_bazel_keeps_a_tests_log_under_its_suite(tmp_path):
    errors = {"a": "OSError: disk is full", "b": "OSError: disk is full", "c": "ImportError: no pricing"}
    suites = "".join(
        f"""<testsuite><testcase name="{name}"><error message="exited with error code 1"/></testcase>
        <system-out>Executing tests from //cafe:{name}\n{error}</system-out></testsuite>"""
        for name, error in errors.items()
    )
    assert groups_in(report(tmp_path, suites)) == {
        ("a", "b"): "exited with error code <n>\nOSError: disk is full",
        ("c",): "exited with error code <n>\nImportError: no pricing",
    }


@pytest.mark.parametrize("message", ["connect ECONNREFUSED", "menu.spec.ts:4:7 shows {name}"])
def test_playwright_names_the_test_all_over_its_log(tmp_path, message):
    case = f"""<testcase name="shows {{name}}"><failure message="{message}">
      [chromium] \u203a menu.spec.ts:4:7 \u203a shows {{name}} \u2500\u2500\u2500

    Error: connect ECONNREFUSED

    > 4 | await page.goto('/{{name}}');
        |            ^
        at menu.spec.ts:4:12

    attachment #1: trace (application/zip) \u2500\u2500\u2500
    test-results/menu-{{name}}/trace.zip
    Error Context: test-results/menu-{{name}}/error-context.md

    Retry #1 \u2500\u2500\u2500</failure>
    <system-out>[[ATTACHMENT|test-results/menu-{{name}}/error-context.md]]</system-out></testcase>"""
    cases = "".join(case.format(name=name) for name in ("tea", "cake", "soup"))
    assert groups_in(report(tmp_path, f"<testsuite>{cases}</testsuite>")) == {
        (
            "shows tea",
            "shows cake",
            "shows soup",
        ): "Error: connect ECONNREFUSED\nRaised in the test's own code"
    }


@pytest.mark.parametrize("escape", ["&#x1B;", "&#27;", "\x1b"])
@pytest.mark.parametrize("padding", [0, *range(2**20 - 80, 2**20 - 70)])
def test_colour_codes_that_make_the_xml_invalid_are_read(tmp_path, escape, padding):
    log = f"Error: xxxxxxxxxxxxxxxx{escape}[31m no tea{escape}[0m\x07"
    case = f'<testcase name="a"><failure>{log}</failure></testcase>'
    path = report(tmp_path, f"{' ' * padding}<testsuite>{case}</testsuite>")
    assert groups_in(path) == {("a",): "Error: xxxxxxxxxxxxxxxx no tea"}


def test_a_todo_a_parent_and_a_rerun_that_passed_are_no_failures(tmp_path):
    def go(name, said=""):
        log = f"{said}\n--- FAIL: {name} (0s)"
        return f'<testcase name="{name}"><failure message="Failed">{log}</failure></testcase>'

    cases = [
        '<testcase name="later"><skipped type="todo"/><failure message="not yet"/></testcase>',
        go("TestMenu"),
        go("TestMenu/tea", "    m_test.go:9: no tea"),
        go("TestBill", "    m_test.go:20: no bill"),
        go("TestBill/tip", "    m_test.go:21: no tip"),
        go("TestOven", "    m_test.go:30: no tea"),
        '<testcase name="TestOven"/>',
        '<testcase name="twin"><failure>Error: one of two</failure></testcase><testcase name="twin"/>',
    ]
    groups = grouped(read_junit(report(tmp_path, f"<testsuite>{''.join(cases)}</testsuite>")), Secrets([]))
    assert {group.tests[0]: group.recovered for group in groups} == {
        "TestMenu/tea": ["TestOven"],
        "TestBill": [],
        "TestBill/tip": [],
        "twin": [],
    }


def test_a_failure_and_an_error_of_one_test_are_both_kept(tmp_path):
    case = '<testcase name="a"><failure message="no tea"/><error message="disk is full"/></testcase>'
    groups = grouped(read_junit(report(tmp_path, f"<testsuite>{case}</testsuite>")), Secrets([]))
    assert [(group.tests, group.signature) for group in groups] == [
        (["a"], "disk is full"),
        (["a"], "no tea"),
    ]


@pytest.mark.slow
def test_a_huge_message_is_cut_down(tmp_path):
    case = f'<testcase name="a"><failure message="OSError: {"no tea " * 3_000_000}"/></testcase>'
    [signature] = groups_in(report(tmp_path, f"<testsuite>{case}</testsuite>")).values()
    assert (signature[:15], len(signature)) == ("OSError: no tea", 500)


BOMB = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "damaged"),
        ("<testsuite><testcase name='a'><failure>cut", "damaged.*line 1"),
        ("<?xml version='1.0' encoding='nope'?><testsuite/>", "damaged"),
        ("<coverage/>", "not a JUnit report.*<coverage>"),
        (f'<!DOCTYPE t [<!ENTITY e0 "x">{BOMB}]><testsuite name="&e12;"/>', "declares XML entities"),
    ],
    ids=["empty", "cut", "encoding", "other", "bomb"],
)
def test_a_bad_report_is_refused(tmp_path, text, message):
    (tmp_path / "r.xml").write_text(text)
    with pytest.raises(UsageError, match=f"r.xml.*{message}"):
        groups_in(tmp_path / "r.xml")


def test_an_oversized_report_is_refused_unread(tmp_path):
    with (tmp_path / "r.xml").open("wb") as file:
        file.truncate(500_000_001)
    with pytest.raises(UsageError, match="the limit is 500,000,000"):
        groups_in(tmp_path / "r.xml")


def test_what_varies_between_runs_is_not_in_the_signature():
    rng = random.Random(7)

    def sighting():
        now, number = time.gmtime(rng.randrange(2**31)), rng.randrange(10 ** rng.randrange(1, 9))
        retries = "".join(f"retry {n} failed\n" for n in range(rng.randrange(1, 30)))
        return (
            f"{retries}TimeoutError: order {number} of user{number} at {time.asctime(now)} "
            f"({time.strftime('%Y-%m-%dT%H:%M:%SZ', now)}) "
            f"took {rng.random() * 99:.2f}{rng.choice(['s', 'ms'])} "
            f"on 10.0.{number % 256}.1:{number} in <Pool at 0x{rng.getrandbits(48):x}>, "
            f"request {uuid.UUID(int=rng.getrandbits(128))}, trace {rng.randbytes(8).hex()}, "
            f"file /tmp/pytest-of-{rng.choice(['me', 'ci'])}/pytest-{number}/test_a0/out.csv\n"
            f"\tat shop.Pool.take(Pool.java:{number})\n\tat shop.T{number}Test.run(T{number}Test.java:3)"
        )

    [signature] = signatures(*(sighting() for _ in range(500)))
    assert signature.endswith("file <folder>/out.csv\nRaised in Pool.java: shop.Pool.take")


@pytest.mark.parametrize(
    "logs",
    [
        ("E   assert 500 == 200", "E   assert 404 == 200"),
        ("expected: <200> but was: <503>", "expected: <200> but was: <401>"),
        ("HTTP 502 from the gateway", "HTTP 429 from the gateway"),
        ("exit status 137", "exit status 1"),
        ("KeyError: 'price'", "KeyError: 'name'"),
        ("E   assert 1 == 2", "E   assert 1 == 2"),
        ("shop/a.py:1: in f\n    x()\nE   TypeError: no", "shop/b.py:1: in g\n    y()\nE   TypeError: no"),
    ],
)
def test_different_failures_stay_apart(logs):
    assert len(signatures(*logs)) == 2


@pytest.mark.parametrize("position", [0, 2500, 5000])
def test_the_telling_line_of_a_long_log_is_kept(position):
    rng = random.Random(position)
    lines = [f"INFO {''.join(rng.choices('ghijkl', k=9))} done, 0 failed" for _ in range(5000)]
    lines.insert(position, "FATAL the disk is full")
    for text in (
        *signatures("\n".join(lines)),
        *signatures("E   assert 500 == 200", output="\n".join(lines)),
    ):
        assert "FATAL the disk is full" in text
        assert len(text) < 1000

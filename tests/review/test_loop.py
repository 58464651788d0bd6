"""The whole loop as a new user meets it: pytest, the page and the command."""

from playwright.sync_api import expect

from tests.review.pages import download, rule

SUITE = """
    def test_refund():
        assert_judged("It takes five days. DOUBT", input="When?", context=["Five days."])

    def test_voucher():
        assert_judged({voucher!r}, input="Anything for me?", context=["No vouchers."])
"""
VARYING = """
    import uuid

    @pytest.mark.parametrize("word", ["DOUBT", "DOUBT", "fine"])
    def test_reply(word):
        assert_judged(f"{word} {uuid.uuid4()}", input="When?", context=["Five days."])
"""


def test_decisions_in_the_page_settle_the_next_run_until_the_reply_changes(project, server, serve, tabs):
    project.write(SUITE.format(voucher="Perhaps a voucher. DOUBT"))
    result = project.pytest()
    result.stdout.fnmatch_lines(["Next: pytest-jev review", "*2 needs review*"])
    page = tabs(serve())
    rule(page, "test_refund", "p")
    rule(page, "test_voucher", "f", "2", "Enter")
    server.requests.clear()
    # A pinned version needs no request to find out what an alias stands for.
    result = project.pytest("-v", "--jev-model", server.version)
    assert project.statuses(result) == {"refund": "PASSED", "voucher": "FAILED"}
    assert server.requests == []
    project.write(SUITE.format(voucher="No voucher, I think. DOUBT"))
    result = project.pytest("-v", "--jev-model", server.version)
    assert project.statuses(result) == {"refund": "PASSED", "voucher": "NEEDS REVIEW"}
    assert {request["state"]["output"] for request in server.requests} == {"No voucher, I think. DOUBT"}


def test_a_run_that_never_repeats_turns_green_through_decisions_alone(project, server, serve, tabs):
    project.write(VARYING)
    assert project.pytest("--jev-max-review", "0", "--jev-html", "out/report.html").ret == 1
    server.requests.clear()
    report = tabs(project.path / "out/report.html", "queue")
    rule(report, "DOUBT0", "p")
    assert project.command("decide", download(report, project.path / "d.jsonl")).returncode == 0
    assert project.command("gate").returncode == 1
    page = tabs(serve())
    rule(page, "DOUBT1", "p")
    expect(page.locator(".ending .gates .pill")).to_have_text("holds")
    assert project.command("gate").returncode == 0
    assert server.requests == []

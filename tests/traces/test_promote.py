"""Turning the cases of a run into rows of a golden set."""

from pathlib import Path

import yaml

from tests.traces.layouts import QUESTION, RECORDED, REPLY, judged, one_call, otlp, span


def promoted(project, *options):
    result = project.command("promote", "--to", "golden.yaml", *options)
    assert result.returncode == 0, result.stderr
    return yaml.safe_load(Path("golden.yaml").read_text("utf-8")), result.stdout


def test_a_failed_trace_becomes_a_regression_test_in_two_commands(project, server):
    found = {"openinference.span.kind": "RETRIEVER", "retrieval.documents.0.document.content": "It shipped."}
    spans = [span(2, found, start=0), one_call(1, QUESTION, "BAD, it is lost."), one_call(2, "Hi", "Hello")]
    judged(project, otlp(spans))
    Path("golden.yaml").write_text("# Ours.\n- input: Open on Sundays?\n")
    rows, said = promoted(project, "--status", "fail")
    assert rows[1:] == [{"id": f"{1:032x}", "input": QUESTION, "context": ["It shipped."]}]
    assert "Read them before you commit them" in said
    assert Path("golden.yaml").read_text().startswith("# Ours.\n")
    again, said = promoted(project, "--status", "fail")
    assert again == rows
    assert "Left out 1 case whose input it has already" in said

    source = "from pytest_jev import golden_tests\ntest_it = golden_tests('golden.yaml', app=lambda q: {!r})"
    project.write(source.format("BAD, it is lost."))
    assert project.pytest("-k", "0001").ret == 1
    project.write(source.format(REPLY))
    assert project.pytest().ret == 0


def test_only_a_reply_that_a_person_passed_becomes_the_reference(project, server):
    spans = [one_call(1, QUESTION, "Soon."), one_call(2, QUESTION, REPLY), one_call(3, "Hi", "Hello")]
    _, approved, rejected = judged(project, otlp(spans))
    project.command("decide", approved.case.key, "pass")
    project.command("decide", rejected.case.key, "fail")
    rows, _ = promoted(project)
    assert [(row["input"], row.get("reference")) for row in rows] == [(QUESTION, REPLY), ("Hi", None)]


def test_a_conversation_is_promoted_as_turns_and_can_be_promoted_again(project, server):
    _, second = judged(project, (RECORDED / "pydantic-ai-chat-otlp.json").read_text("utf-8"))
    project.command("decide", second.case.key, "pass")
    rows, said = promoted(project, "--id", second.case.id)
    last = {"user": "Thanks. When will it come?", "reference": "It should come on Friday."}
    assert rows == [{"id": second.case.id, "turns": [{"user": QUESTION}, last]}]
    assert "history" in said

    Path("golden.yaml").rename("first.yaml")
    Path("bot.py").write_text("def reply(text, history):\n    return 'It should come on Friday.'\n")
    assert project.command("judge", "first.yaml", "--app", "bot.py:reply").returncode == 0
    assert promoted(project)[0] == rows


def test_claims_are_kept_and_other_checks_are_named(project, server):
    project.write(
        """
        from pytest_jev import assert_judged

        def test_it():
            assert_judged("Hi", input="Greet me", holds="greets", contains="Hi", id="hi", tags="a")
            assert_judged("Hi", holds="greets")
        """
    )
    project.pytest()
    rows, said = promoted(project)
    assert rows == [{"id": "hi", "input": "Greet me", "holds": ["greets"], "tags": ["a"]}]
    assert "do not ask for these checks, so add them: contains" in said
    assert "Left out 1 case with no input" in said

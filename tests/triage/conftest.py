from xml.sax.saxutils import escape, quoteattr

import pytest


@pytest.fixture
def junit(project):
    """Writes a report in which each named test failed with its log."""

    def write(logs, name="junit.xml"):
        cases = "".join(
            f"<testcase name={quoteattr(test)}><failure>{escape(log)}</failure></testcase>"
            for test, log in logs.items()
        )
        (project.path / name).write_text(f"<testsuite>{cases}</testsuite>", encoding="utf-8")
        return name

    return write


@pytest.fixture
def judge(server):
    """Sure of refused connections and of totals, and of nothing else."""

    def answer(state, name, question):
        if "refused" in state["output"].lower():
            return {"flaky": 0.9, "cause": {"env": 1}, "urgency": {0: 0.9, 1: 0.1}}[name]
        if "total" in state["output"]:
            return {"flaky": 0.02, "cause": {"product": 0.8, "data": 0.2}, "urgency": {2: 1}}[name]
        return {"flaky": 0.4, "cause": {"data": 0.55, "script": 0.45}, "urgency": {1: 1}}.get(name)

    server.answer = answer
    return server

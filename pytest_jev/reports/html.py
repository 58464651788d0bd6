"""The page: one document that is both the HTML report and what `review` serves."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from pytest_jev.core.run import Run
from pytest_jev.core.text import digest, to_json
from pytest_jev.engine.gates import GateReport
from pytest_jev.reports.case_json import handle
from pytest_jev.reports.document import Section
from pytest_jev.reports.page_data import TEXT_BUDGET, embedded_texts, page_data
from pytest_jev.reports.summary import facts, red_causes
from pytest_jev.store.files import FORMAT

SCRIPTS = ("dom.js", "model.js", "backends.js", "fields.js", "checks.js", "case.js", "list.js", "app.js")
STYLES = ("page.css", "case.css", "document.css")


def report_page(
    run: Run, outcome: GateReport, audit_rate: float, sections: Sequence[Section]
) -> Iterator[str]:
    """The file. It holds the texts, and keeps rulings in the browser until they are downloaded."""
    texts, left_out = embedded_texts(run, audit_rate)
    # A sample with holes would not be random, so it ends before its first case with no text.
    missing = (verdict.case.key for _, verdict in run.audit(audit_rate) if verdict.case.key not in texts)
    audit_rate = min((int(key[:8], 16) / 16**8 for key in missing), default=audit_rate)
    data = page_data(run, audit_rate, {handle(verdict) for _, verdict in run.queue()})
    data.update(format=FORMAT, leftOut=left_out, run=digest(ascii([run.started, data["marks"], *texts])))
    lines = (_inert(f"{key} {text}\n") for key, text in texts.items())
    return _page(run, overview(run, outcome, left_out), data, lines, sections, served=False)


def document_page(section: Section, run: Run | None = None, audit_rate: float = 0.0) -> Iterator[str]:
    """A report about something other than a run's result. It opens on `section`, which may link to cases."""
    run = run or Run()
    texts, left_out = embedded_texts(run, audit_rate)
    data = page_data(run, audit_rate, {handle(verdict) for _, verdict in run.queue()})
    data.update(format=FORMAT, leftOut=left_out, run=digest(ascii([run.started, data["marks"], *texts])))
    lines = (_inert(f"{key} {text}\n") for key, text in texts.items())
    return _page(run, "", data, lines, [section], served=False)


def served_page(
    run: Run, outcome: GateReport, audit_rate: float, queued: set[str], then: str
) -> Iterator[str]:
    """It fetches each text when it is shown. `then` is the command to run once the queue is empty."""
    data = page_data(run, audit_rate, queued) | {"then": then}
    return _page(run, overview(run, outcome), data, iter(()), (), served=True)


def overview(run: Run, outcome: GateReport, left_out: int = 0) -> str:
    return _template("overview.html").render(
        outcome=outcome,
        facts=list(facts(run, outcome)),
        causes=red_causes(outcome),
        left_out=left_out,
        budget=TEXT_BUDGET // 1_000_000,
    )


def policy(*, served: bool) -> str:
    """Only our own script and style sheet run, and nothing is fetched from anywhere else."""
    script, style = (
        b64encode(sha256(_joined(names).encode()).digest()).decode() for names in (SCRIPTS, STYLES)
    )
    return (
        f"default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; img-src data:; "
        "base-uri 'none'; form-action 'none'; "
        # The plots of a section, which only the file has, take their colours from style attributes.
        + ("connect-src 'self'" if served else "style-src-attr 'unsafe-inline'")
    )


def _page(
    run: Run,
    summary: str,
    data: dict[str, Any],
    texts: Iterator[str],
    sections: Sequence[Section],
    *,
    served: bool,
) -> Iterator[str]:
    return _template("page.html").generate(
        served=served,
        policy=policy(served=served),
        started=run.started[:16].replace("T", " "),
        overview=summary,
        sections=sections,
        data=_inert(to_json(data | {"served": served})),
        texts=texts,
        script=_joined(SCRIPTS),
        style=_joined(STYLES),
    )


def _inert(json: str) -> str:
    """With no "<", nothing in it can end the script element that holds it."""
    return json.replace("<", "\\u003c")


@cache
def _joined(names: tuple[str, ...]) -> str:
    return "\n".join((files(__package__) / "assets" / name).read_text("utf-8") for name in names)


@cache
def _template(name: str) -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(_joined((name,)))

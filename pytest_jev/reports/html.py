"""The page: one document that is both an HTML report and what `review` serves."""

import re
import secrets
from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.core.text import one_line, to_json, to_the_minute
from pytest_jev.core.verdict import audit_position
from pytest_jev.engine.result import RunResult
from pytest_jev.reports.changes import LISTED, what_changed
from pytest_jev.reports.document import Document
from pytest_jev.reports.export import every_output, handle
from pytest_jev.reports.page_data import case_of, page_data
from pytest_jev.reports.page_text import TEXT_BUDGET, embedded_texts
from pytest_jev.reports.summary import background, facts, red_causes, run_status
from pytest_jev.reports.verdict import case_name, deciding_output, excerpt, reasons
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.outputs import MARK

# The scripts are joined into one module, in this order.
SCRIPTS = (
    *("dom.js", "model.js", "request.js", "server.js", "report.js", "draft.js"),
    *("fields.js", "checks.js", "evidence.js", "earlier.js", "conversation.js", "case.js"),
    *("list.js", "decide.js", "download.js", "keys.js", "app.js"),
)
PAIR_SCRIPTS = ("dom.js", "request.js", "fields.js", "pairs.js")
STYLES = ("page.css", "case.css", "pairs.css", "document.css")


def report_page(
    run: Run, report: RunResult, settings: Settings, sections: Sequence[Document]
) -> Iterator[str]:
    """A run's report as a file. It keeps decisions in the browser until they are downloaded."""
    title = f"{report.colour.title()} run · {_run_name(run)}"
    return _file(run, settings, title, overview(run, report), sections)


def document_page(section: Document, run: Run | None, settings: Settings) -> Iterator[str]:
    """A report about something other than a run's result. It opens on `section`, which may link to cases."""
    title = section.title if run is None else f"{section.title} · {_run_name(run)}"
    return _file(run or Run(), settings, title, "", [section])


def served_page(
    run: Run, report: RunResult, audit_rate: float, queued: set[str], session: dict[str, Any]
) -> Iterator[str]:
    """The page of `review`, which fetches each text as it is shown. `session` is added to its data."""
    data = page_data(run, audit_rate, queued) | session
    return _page(data, served=True, title=f"Review · {_run_name(run)}", overview=overview(run, report))


def pairs_page(data: dict[str, Any]) -> Iterator[str]:
    """The page of `review A B`, in which a person picks the better of two replies."""
    script, style = _assets(PAIR_SCRIPTS), _assets(STYLES)
    return _template("pairs.html").generate(data=_inert(to_json(data)), script=script, style=style)


def error_page(message: str) -> str:
    return _template("error.html").render(message=message, style=_assets(STYLES))


def overview(run: Run, report: RunResult) -> str:
    """Whether the run is green and why, then what got worse, and then the details."""
    headline, detail = re.split(r"[:.] ?", run_status(run, report).text, maxsplit=1)
    failed = run.failures()
    forgiven = set(map(id, report.forgiven))
    failures = [
        {
            "key": deciding_output(verdict).case.key,
            "name": one_line(case_name(entry, verdict)),
            "forgiven": id(entry) in forgiven,
            "gated": entry.is_gated,
            "why": reasons(verdict),
            "texts": [(label, one_line(text, 300)) for label, text in excerpt(deciding_output(verdict))],
        }
        for entry, verdict in sorted(failed, key=lambda pair: id(pair[0]) in forgiven)[:LISTED]
    ]
    unjudged = [issue for issue in run.issues if issue.unjudged]
    return _template("overview.html").render(
        report=report,
        headline=headline,
        detail=detail[:1].upper() + detail[1:],
        name=_run_name(run),
        causes=red_causes(report),
        changes=what_changed(report),
        failures=failures,
        failed=len(failed),
        skipped=[(one_line(issue.test), one_line(issue.why)) for issue in unjudged[:LISTED]],
        unjudged=len(unjudged),
        facts=[*facts(run, report), *background(run)],
    )


def served_policy() -> str:
    return _policy([SCRIPTS, PAIR_SCRIPTS], "connect-src 'self'")


def _file_policy() -> str:
    # The plots of a section, which only a file has, take their colours from style attributes.
    return _policy([SCRIPTS], "style-src-attr 'unsafe-inline'")


def _policy(scripts: Sequence[tuple[str, ...]], extra: str) -> str:
    """The Content Security Policy: only our own script and styles run, and nothing comes from elsewhere."""
    allowed = " ".join(f"'{_hash(names)}'" for names in scripts)
    return (
        f"default-src 'none'; script-src {allowed}; style-src '{_hash(STYLES)}'; img-src data:; "
        f"base-uri 'none'; form-action 'none'; {extra}"
    )


def _run_name(run: Run) -> str:
    started = f"{to_the_minute(run.started)} UTC" if run.started else None
    parts = (run.label, run.branch, run.commit and run.commit[:7], started)
    return " · ".join(one_line(part, 60) for part in parts if part)


def _file(
    run: Run, settings: Settings, title: str, summary: str, sections: Sequence[Document]
) -> Iterator[str]:
    outputs = every_output(run)
    texts = embedded_texts(outputs, settings.audit_rate, Decisions(settings.store))
    keys = (case_of(output).key for position, output in enumerate(outputs) if position not in texts)
    left_out = list(filter(None, keys))
    # A sample with holes would not be random, so the audit ends before its first case with no text.
    audit_rate = min([settings.audit_rate, *map(audit_position, left_out)])
    data = page_data(run, audit_rate, {handle(verdict) for _, verdict in run.queue()})
    return _page(
        # The browser keeps decisions under this name, so that no other report can show or change them.
        data | {"report": secrets.token_hex(8)},
        served=False,
        title=title,
        overview=summary,
        sections=sections,
        texts=(_inert(f"{position}\t{text}\n") for position, text in texts.items()),
        left_out=len(left_out),
    )


def _page(data: dict[str, Any], *, served: bool, **parts: Any) -> Iterator[str]:
    return _template("page.html").generate(
        {"sections": (), "texts": (), "left_out": 0} | parts,
        mark=MARK,
        served=served,
        policy=served_policy() if served else _file_policy(),
        megabytes=TEXT_BUDGET // 1_000_000,
        data=_inert(to_json(data | {"served": served})),
        script=_assets(SCRIPTS),
        style=_assets(STYLES),
    )


def _inert(json: str) -> str:
    """JSON with no "<", so that nothing in it can end the script element that holds it."""
    return json.replace("<", "\\u003c")


@cache
def _hash(names: tuple[str, ...]) -> str:
    return f"sha256-{b64encode(sha256(_assets(names).encode()).digest()).decode()}"


@cache
def _assets(names: tuple[str, ...]) -> str:
    return "\n".join((files(__package__) / "assets" / name).read_text("utf-8") for name in names)


@cache
def _template(name: str) -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(_assets((name,)))

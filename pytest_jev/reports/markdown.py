"""A run in Markdown, short enough for a pull request's comment."""

from collections.abc import Iterator, Sequence

from pytest_jev.core.run import Entry, Run
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.gates import GateReport
from pytest_jev.reports.document import Bullets, Document, Section, markdown_table
from pytest_jev.reports.inline import escape
from pytest_jev.reports.summary import case_name, facts, next_command, red_causes, run_status, waiting_cases
from pytest_jev.reports.verdict import deciding_output, excerpt, reasons

COMMENT_BYTES, SUMMARY_BYTES = 60_000, 500_000
"""GitHub takes 65,536 characters in a comment, and 1 MiB from each step in a summary."""
_LISTED = 25


def markdown(run: Run, report: GateReport, sections: Sequence[Section], limit: int) -> str:
    """The run, and then each section, in at most `limit` bytes."""
    blocks = list(_run_blocks(run, report))
    for section in sections:
        blocks += _section_blocks(section, "###")
    return _fitted(blocks, f"Next: `{next_command(run, report)}`\n", limit)


def _section_blocks(section: Section, level: str) -> list[str]:
    body = section.markdown_blocks() if isinstance(section, Document) else [section.markdown().strip()]
    return [f"{level} {escape(section.title)}", *body]


def _fitted(blocks: Sequence[str], ending: str, limit: int) -> str:
    left_out = "Some parts are left out to fit the size limit. The HTML report has them."
    room = limit - len(ending) - len(left_out) - 2
    kept = []
    for block in blocks:
        size = len(block.encode(errors="backslashreplace")) + 2
        if size <= room:
            kept.append(block)
            room -= size
    if len(kept) < len(blocks):
        kept.append(left_out)
    return "\n\n".join([*kept, ending])


def _run_blocks(run: Run, report: GateReport) -> Iterator[str]:
    yield "## Test failures" if run.source == "triage" else "## Judged cases"
    yield run_status(run, report).markdown()
    if causes := red_causes(report):
        yield "\n".join(f"- **Problem:** {escape(cause, 800)}" for cause in causes)
    if report.gates:
        rows = ((*map(escape, gate[:3]), "holds" if gate.holds else "**FAILS**") for gate in report.gates)
        yield markdown_table(rows, ("Gate", "Measured", "Required", "Verdict"))
    yield Bullets(list(facts(run, report))).markdown()
    failed = [(e, e.verdict) for e in run.entries if e.verdict is not None and e.status == "fail"]
    for title, cases in (("Failed", failed), ("Needs review", waiting_cases(run))):
        if cases:
            listed = markdown_table(
                (_row(*case) for case in cases[:_LISTED]), ("Key", "Case", "Why", "Output")
            )
            more = f"\n\nAnd {len(cases) - _LISTED:,} more." if len(cases) > _LISTED else ""
            yield f"### {title} ({len(cases):,})\n\n{listed}{more}"


def _row(entry: Entry, verdict: Verdict) -> tuple[str, ...]:
    # A case of several samples has no text of its own, and is decided sample by sample.
    output = deciding_output(verdict)
    texts = (
        escape(text, 160) if label == "output" else f"*{label.title()}:* {escape(text, 160)}"
        for label, text in excerpt(output)
    )
    name = escape(case_name(entry, verdict), 100) + ("" if entry.is_gated else " *(outside the gates)*")
    return f"`{output.case.key[:12]}`", name, escape(reasons(verdict), 300), "<br>".join(texts)

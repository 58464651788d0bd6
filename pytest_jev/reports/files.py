"""Writes reports to files, and lays out the Markdown one so that it fits a pull request's comment."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pytest_jev.config.settings import Settings
from pytest_jev.core.run import TRIAGE, Entry, Run
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.gates import GateResult
from pytest_jev.engine.result import RunResult
from pytest_jev.reports.changes import what_changed
from pytest_jev.reports.document import Bullets, Details, Document, Table
from pytest_jev.reports.markdown import escape, markdown_table
from pytest_jev.reports.summary import (
    facts,
    next_command,
    red_causes,
    run_status,
    unjudged_tests,
    waiting_cases,
)
from pytest_jev.reports.verdict import case_name, deciding_output, excerpt, reasons
from pytest_jev.store.files import cannot_write, write_output
from pytest_jev.store.outputs import MARK, check_output, is_step_summary

# GitHub takes 65,536 characters in a comment, and 1 MiB from each step in a job's summary.
_COMMENT_BYTES = 60_000
_SUMMARY_BYTES = 500_000
_LISTED = 25
_LEFT_OUT = "Some parts are left out to fit the size limit. The HTML report has them."


def write_reports(
    run: Run, result: RunResult, settings: Settings, sections: Sequence[Document] = ()
) -> list[Path]:
    """Writes whichever of `settings.html`, `.markdown` and `.csv` are set, and returns the paths."""
    kept: list[Path] = []
    if settings.html:
        from pytest_jev.reports.html import report_page

        _write_html(settings.html, report_page(run, result, settings, sections))
    if settings.csv:
        from pytest_jev.reports.export import every_output
        from pytest_jev.reports.sheet import csv_lines, keep_filled_in
        from pytest_jev.store.decisions import Decisions

        check_output(settings.csv, "csv")
        kept = keep_filled_in(settings.csv)
        write_output(
            settings.csv, csv_lines(every_output(run), Decisions(settings.store), settings.audit_rate)
        )
    if settings.markdown:
        _write_markdown(settings.markdown, _run_markdown(run, result, sections, _room(settings.markdown)))
    return [path for path in (settings.html, settings.markdown, settings.csv, *kept) if path]


def write_document(section: Document, settings: Settings, run: Run | None = None) -> list[Path]:
    """Writes a report on something other than a run's result. The HTML also holds the cases of `run`."""
    if settings.html:
        from pytest_jev.reports.html import document_page

        _write_html(settings.html, document_page(section, run, settings))
    if settings.markdown:
        _write_markdown(settings.markdown, _fitted(_section_blocks(section, "##"), _room(settings.markdown)))
    return [path for path in (settings.html, settings.markdown) if path]


def _write_html(path: Path, pieces: Iterable[str]) -> None:
    check_output(path, "html")
    write_output(path, pieces)


def _room(path: Path) -> int:
    return _SUMMARY_BYTES if is_step_summary(path) else _COMMENT_BYTES


def _write_markdown(path: Path, text: str) -> None:
    check_output(path, "markdown")
    if not is_step_summary(path):
        write_output(path, [text])
        return
    # Other commands of the job write there too, so the summary is appended to.
    try:
        with path.open("ab") as file:
            file.write(f"\n{text}".encode(errors="backslashreplace"))
    except OSError as error:
        raise cannot_write(path, error) from None


def _run_markdown(run: Run, result: RunResult, sections: Sequence[Document], limit: int) -> str:
    """The run, and then each section, in at most `limit` bytes."""
    blocks = list(_run_blocks(run, result))
    for section in sections:
        blocks += _section_blocks(section, "###")
    ending = f"\nNext: `{next_command(run, result)}`\n"
    return _fitted(blocks, limit - len(ending)) + ending


def _section_blocks(section: Document, level: str) -> list[str]:
    return [f"{level} {escape(section.title)}", *section.markdown_blocks()]


def _fitted(blocks: Sequence[str], limit: int) -> str:
    """As many blocks as fit, in their order. The folded ones get only the room that the others leave."""
    room = limit - len(MARK) - len(_LEFT_OUT) - 5
    fitting = []
    for position in sorted(range(len(blocks)), key=lambda position: blocks[position].startswith("<details>")):
        size = len(blocks[position].encode(errors="backslashreplace")) + 2
        if size <= room:
            fitting.append(position)
            room -= size
    kept = [blocks[position] for position in sorted(fitting)]
    if len(kept) < len(blocks):
        kept.append(_LEFT_OUT)
    return "\n\n".join([MARK, *kept]) + "\n"


def _run_blocks(run: Run, result: RunResult) -> Iterator[str]:
    yield "## Test failures" if run.source == TRIAGE else "## Judged cases"
    yield run_status(run, result).markdown()
    if changes := what_changed(result):
        yield from _section_blocks(changes, "###")
        yield "### The whole run"
    if causes := red_causes(result):
        yield "\n".join(f"- **Problem:** {escape(cause, 800)}" for cause in causes)
    yield from _gate_blocks(result)
    yield Bullets([*facts(run, result), *unjudged_tests(run, result)]).markdown()
    for title, cases in (("Failed", run.failures()), ("Needs review", waiting_cases(run))):
        if cases:
            listed = markdown_table(
                (_row(*case) for case in cases[:_LISTED]), ("Key", "Case", "Why", "Output")
            )
            more = f"\n\nAnd {len(cases) - _LISTED:,} more." if len(cases) > _LISTED else ""
            yield f"### {title} ({len(cases):,})\n\n{listed}{more}"


def _gate_blocks(result: RunResult) -> Iterator[str]:
    """In a red run the gates that hold are folded, so that they are not taken for its result."""

    def gate_table(gates: Sequence[GateResult]) -> Table:
        rows = [(g.name, g.without_statistics, g.required, "holds" if g.holds else "FAILS") for g in gates]
        return Table(("Gate", "Measured", "Required", "Verdict"), rows)

    shown = [gate for gate in result.gates if not (gate.holds and result.red)]
    if shown:
        yield gate_table(shown).markdown().replace("| FAILS |", "| **FAILS** |")
    if folded := [gate for gate in result.gates if gate not in shown]:
        yield Details("Gates that are not the cause", [gate_table(folded)]).markdown()


def _row(entry: Entry, verdict: Verdict) -> tuple[str, ...]:
    # A case of several samples has no text of its own, and is decided sample by sample.
    output = deciding_output(verdict)
    texts = (
        escape(text, 160) if label == "output" else f"*{label.title()}:* {escape(text, 160)}"
        for label, text in excerpt(output)
    )
    name = escape(case_name(entry, verdict), 100) + ("" if entry.is_gated else " *(outside the gates)*")
    return f"`{output.case.key[:12]}`", name, escape(reasons(verdict), 300), "<br>".join(texts)

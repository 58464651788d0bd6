"""Writes reports to files. A form that is not asked for imports nothing."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.engine.gates import GateReport
from pytest_jev.reports.document import Section
from pytest_jev.store.files import cannot_write, write_output
from pytest_jev.store.outputs import check_output, is_step_summary

# GitHub takes 65,536 characters in a comment, and 1 MiB from each step in a job's summary.
_COMMENT_BYTES = 60_000
_SUMMARY_BYTES = 500_000


def write_reports(
    run: Run, report: GateReport, settings: Settings, sections: Sequence[Section] = ()
) -> list[Path]:
    """Writes whichever of `settings.html`, `.markdown` and `.csv` are set, and returns the paths."""
    kept: list[Path] = []
    if settings.html:
        from pytest_jev.reports.html import report_page

        _write_html(settings.html, report_page(run, report, settings.audit_rate, sections))
    if settings.csv:
        from pytest_jev.reports.case_json import every_output
        from pytest_jev.reports.csv import csv_lines, keep_filled_in

        check_output(settings.csv, "csv")
        kept = keep_filled_in(settings.csv)
        write_output(settings.csv, csv_lines(every_output(run), settings.audit_rate))
    if settings.markdown:
        from pytest_jev.reports.markdown import run_markdown

        _write_markdown(settings.markdown, run_markdown(run, report, sections, _room(settings.markdown)))
    return [path for path in (settings.html, settings.markdown, settings.csv, *kept) if path]


def write_document(section: Section, settings: Settings, run: Run | None = None) -> list[Path]:
    """Writes a report on something other than a run's result. The HTML also holds the cases of `run`."""
    if settings.html:
        from pytest_jev.reports.html import document_page

        _write_html(settings.html, document_page(section, run, settings.audit_rate))
    if settings.markdown:
        from pytest_jev.reports.markdown import document_markdown

        _write_markdown(settings.markdown, document_markdown(section, _room(settings.markdown)))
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


write_text = write_output

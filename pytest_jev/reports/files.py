"""Writes the reports that the settings ask for. A report that is off imports nothing."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import StoreError
from pytest_jev.core.run import Run
from pytest_jev.engine.gates import GateReport
from pytest_jev.reports.document import Section


def write_reports(
    run: Run, outcome: GateReport, settings: Settings, sections: Sequence[Section] = ()
) -> list[Path]:
    """Writes whichever of `settings.html`, `.markdown` and `.csv` are set, and returns their paths."""
    if settings.html:
        from pytest_jev.reports.html import report_page

        write_text(settings.html, report_page(run, outcome, settings.audit_rate, sections))
    kept: list[Path] = []
    if settings.csv:
        from pytest_jev.reports.case_json import every_output
        from pytest_jev.reports.csv import csv_lines, keep_filled_in

        kept = keep_filled_in(settings.csv)
        write_text(settings.csv, csv_lines(every_output(run), settings.audit_rate))
    if settings.markdown:
        from pytest_jev.reports.markdown import COMMENT_BYTES, SUMMARY_BYTES, markdown

        # The other steps of a job may have written there too.
        summary = os.environ.get("GITHUB_STEP_SUMMARY")
        shared = bool(summary and Path(summary).resolve() == settings.markdown.resolve())
        text = markdown(run, outcome, sections, SUMMARY_BYTES if shared else COMMENT_BYTES)
        write_text(settings.markdown, ["\n", text] if shared else [text], "a" if shared else "w")
    return [path for path in (settings.html, settings.markdown, settings.csv, *kept) if path]


def write_text(path: Path, pieces: Iterable[str], mode: str = "w") -> None:
    """Piece by piece, so that a large report is never in memory whole."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # A test's id may hold half a surrogate pair.
        with path.open(mode, encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.writelines(pieces)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from None

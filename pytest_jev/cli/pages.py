"""The HTML and Markdown files of a command whose subject is a section, not a run."""

import argparse

from pytest_jev.core.run import Run
from pytest_jev.gates import assess
from pytest_jev.reports.section import Section
from pytest_jev.reports.write import write_reports
from pytest_jev.settings import Settings


def write_section(section: Section, run: Run, args: argparse.Namespace, settings: Settings) -> list[str]:
    """Only where the command line asks: a report that the configuration names is the suite's own."""
    if not (args.html or args.markdown):
        return []
    html, markdown = args.html and settings.html, args.markdown and settings.markdown
    ungated = Settings(settings.root, html=html, markdown=markdown, audit_rate=settings.audit_rate)
    outcome = assess(run, ungated)
    # Failed cases are what is being measured here, and keep nothing red.
    outcome = outcome._replace(problems=[each for each in outcome.problems if each.kind == "error"])
    return [f"Wrote {path}" for path in write_reports(run, outcome, ungated, [section])]

"""The guard that every command calls before it works: no output may replace a file that matters."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.store.stale import starts_a_run

MARK = "<!-- pytest-jev -->"
"""Stands near the start of each HTML and Markdown file that we write, so that we know it again."""

Kind = Literal["run", "html", "markdown", "csv"]
_NAMES: dict[Kind, str] = {
    "run": "a run",
    "html": "an HTML report of ours",
    "markdown": "a Markdown report of ours",
    "csv": "a review sheet",
}
_HEADINGS_WITHOUT_A_MARK = ("## Judged cases\n", "## Test failures\n")


def check_outputs(settings: Settings, inputs: Iterable[Path] = ()) -> None:
    """Checks the run and each report that `settings` ask for. `inputs` are the files that are being read."""
    inputs = [*inputs, *filter(None, [settings.baseline])]
    if settings.run and settings.baseline and settings.run.resolve() == settings.baseline.resolve():
        raise UsageError(
            f"{settings.run} is the baseline, so it was not replaced: the next run would forgive this "
            "one's failures. To renew the baseline, add --jev-no-gates."
        )
    taken: dict[Path, Kind] = {}
    for kind in _NAMES:
        path: Path | None = getattr(settings, kind)
        if path is None or (path.exists() and not (path.is_file() or path.is_dir())):
            continue
        other = taken.setdefault(path.resolve(), kind)
        if other != kind:
            raise UsageError(f"The {other} file and the {kind} file are both {path}. Name two files.")
        check_output(path, kind, inputs)


def check_output(path: Path, kind: Kind, inputs: Iterable[Path] = ()) -> None:
    """Raises UsageError unless `path` is new, empty or an earlier output of this kind, and is no input."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Name a file.")
    if not path.is_file():
        return
    if any(each.exists() and path.samefile(each) for each in inputs):
        raise UsageError(f"{path} is being read, so it was not replaced. Name another file to write.")
    if kind == "markdown" and is_step_summary(path):
        return
    try:
        with path.open("rb") as file:
            start = file.read(2000)
    except OSError as error:
        raise UsageError(f"Cannot read {path}, so it was not replaced: {error.strerror}.") from None
    if start.strip() and not _is_of_kind(start, kind):
        raise UsageError(
            f"{path} is not {_NAMES[kind]}, so it was not replaced. Name another file, or delete this one."
        )


def is_step_summary(path: Path) -> bool:
    """Whether `path` is the job summary of GitHub Actions, which is appended to and never replaced."""
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    return bool(summary and Path(summary).resolve() == path.resolve())


def _is_of_kind(start: bytes, kind: Kind) -> bool:
    if kind == "run":
        return starts_a_run(start)
    text = start.decode(errors="replace").removeprefix("\ufeff").lstrip().replace("\r\n", "\n")
    if kind == "html":
        return text.lower().startswith("<!doctype html") and (MARK in text or "pytest-jev</title>" in text)
    if kind == "markdown":
        return text.startswith((MARK, *_HEADINGS_WITHOUT_A_MARK))
    # A spreadsheet may have saved the sheet with another separator, another encoding or a title.
    words = set(re.findall(r"\w+", text.replace("\0", "").lower()))
    return {"key", "decision", "check", "note"} <= words

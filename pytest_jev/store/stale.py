"""From the moment pytest starts, an older run cannot stand for the new one.

pytest may die before it has a run to store, so the older ones are marked first. This module is imported by
every run of pytest, judged or not, and so imports next to nothing.
"""

import os
from contextlib import suppress
from pathlib import Path

SUPERSEDED_LINE = b'{"kind":"superseded"}\n'


def mark_stale(store: Path, run_file: Path | None = None) -> None:
    """Marks pytest's last stored run, and the run in `run_file`, as older than the last start of pytest.

    Both stay whole, to be reviewed or compared. Nothing is written in a project that has no runs.
    """
    with suppress(OSError):
        # An empty file can be made even on a full disk.
        _marker(store).touch()
    if run_file is not None and run_file.is_file():
        with suppress(OSError), run_file.open("r+b") as file:
            if starts_a_run(file.read(100)):
                file.seek(-len(SUPERSEDED_LINE), os.SEEK_END)
                if file.read() != SUPERSEDED_LINE:
                    file.write(SUPERSEDED_LINE)


def clear_stale(store: Path) -> None:
    """Removes the marker, once pytest has started to store a new run."""
    with suppress(OSError):
        _marker(store).unlink()


def is_stale(store: Path) -> bool:
    return _marker(store).exists()


def starts_a_run(start: bytes) -> bool:
    """Whether the first bytes of a file are those of a stored run."""
    return b'"kind":"run"' in start[:100] and b'{"format":' in start[:20]


def _marker(store: Path) -> Path:
    return store / "runs" / "pytest-started"

"""The answers that an unfinished command has paid for, so that its next try need not ask again."""

import json
from contextlib import suppress
from pathlib import Path
from typing import IO

from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Entry
from pytest_jev.core.text import digest, from_json, to_json
from pytest_jev.store import files
from pytest_jev.store.run_format import Decoder, Encoder


class Checkpoint:
    """A file of entries, which is named after `identity`, which is JSON."""

    def __init__(self, store: Path, identity: object) -> None:
        self._runs = store / "runs"
        self._encoder = Encoder()
        self.path = self._runs / "unfinished" / f"{digest(json.dumps(identity, sort_keys=True))}.jsonl"
        self._is_writable = True
        self._file: IO[str] | None = None

    def entries(self) -> list[Entry]:
        found = []
        decoder = Decoder()
        with suppress(OSError), self.path.open(encoding="utf-8", errors="replace") as file:
            for text in file:
                # A line that a kill cut short only means that its case is asked again.
                with suppress(ValueError, LookupError, TypeError, JevError):
                    line = from_json(text)
                    if "format" in line:
                        decoder = Decoder()
                    elif entry := decoder.entry(line, text):
                        found.append(entry)
        return found

    def add(self, entry: Entry) -> None:
        """Saves the entry if it can. In a read-only folder the command goes on, and only cannot resume."""
        if not self._is_writable:
            return
        try:
            if self._file is None:
                files.keep_out_of_git(self._runs)
                self.path.parent.mkdir(exist_ok=True)
                self._file = self.path.open("a", encoding="utf-8", errors="backslashreplace")
                self._file.write(f"\n{to_json({'format': files.NEWEST_FORMAT})}\n")
            self._file.write("\n".join(self._encoder.lines(entry)) + "\n")
            self._file.flush()
        except (OSError, JevError):
            self._is_writable = False

    def close(self) -> None:
        if self._file is not None:
            with suppress(OSError):
                self._file.close()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
            self.path.parent.rmdir()

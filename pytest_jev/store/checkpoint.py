"""The answers that an unfinished `judge` or `calibrate` has paid for, so that the next try need not."""

from contextlib import suppress
from pathlib import Path
from typing import IO

from pytest_jev.core.errors import JevError, StoreError
from pytest_jev.core.run import Entry
from pytest_jev.core.text import digest, from_json, to_json
from pytest_jev.store import files
from pytest_jev.store.run_format import Decoder, Encoder


class Checkpoint:
    """`identity` holds everything that would make the earlier answers the wrong ones."""

    def __init__(self, store: Path, identity: str) -> None:
        self._runs, self._encoder = store / "runs", Encoder()
        self.path = self._runs / "unfinished" / f"{digest(ascii(identity))}.jsonl"
        self._file: IO[str] | None = None

    def entries(self) -> list[Entry]:
        found, decoder = [], Decoder()
        with suppress(OSError), self.path.open(encoding="utf-8", errors="replace") as file:
            for text in file:
                # A line that a kill cut short only means that its case is asked again.
                with suppress(ValueError, LookupError, TypeError, JevError):
                    if "format" in (line := from_json(text)):
                        decoder = Decoder()
                    elif entry := decoder.entry(line, text):
                        found.append(entry)
        return found

    def add(self, entry: Entry) -> None:
        try:
            if self._file is None:
                files.keep_out_of_git(self._runs)
                self.path.parent.mkdir(exist_ok=True)
                self._file = self.path.open("a", encoding="utf-8", errors="backslashreplace")
                self._file.write(f"\n{to_json({'format': files.FORMAT})}\n")
            self._file.write("\n".join(self._encoder.lines(entry)) + "\n")
            self._file.flush()
        except OSError as error:
            raise StoreError(f"Cannot write {self.path}: {error.strerror}.") from None

    def close(self) -> None:
        if self._file is not None:
            self._file.close()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
            self.path.parent.rmdir()

"""Whole-file reads and writes that survive a kill, and the format version that every file carries."""

# Bound at import, so that a test that mocks `open` or `os` does not reach the store.
from contextlib import suppress
from io import FileIO
from os import makedirs, replace, unlink, urandom
from os.path import dirname
from pathlib import Path
from typing import Any

from pytest_jev.core.errors import StoreError
from pytest_jev.core.text import from_json, one_line

FORMAT = 1


def write(path: str | Path, text: str) -> None:
    """Readers see the old file or the new one, never half of it."""
    temporary = f"{path}.{urandom(6).hex()}.tmp"
    try:
        try:
            file = FileIO(temporary, "w")
        except FileNotFoundError:
            makedirs(dirname(temporary), exist_ok=True)
            file = FileIO(temporary, "w")
        with file:
            data = text.encode()
            while data:
                data = data[file.write(data) :]
        replace(temporary, path)
    except OSError as error:
        with suppress(OSError):
            unlink(temporary)
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from None


def read(path: str | Path) -> dict[str, Any] | None:
    """A stored JSON object, or None if there is no such file."""
    try:
        with FileIO(path) as file:
            raw = file.readall()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise StoreError(f"Cannot read {path}: {error.strerror}.") from None
    try:
        return versioned(from_json(raw.decode().removeprefix("\ufeff")), path)
    except ValueError as error:
        raise damaged(path, "it holds a merge conflict" if b"<<<<<<<" in raw else error) from None


def versioned(data: Any, path: str | Path) -> dict[str, Any]:
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise damaged(path, "it has no format version")
    if data["format"] > FORMAT:
        raise NewerFormatError(
            f"{path} has format {data['format']}, and this release reads up to {FORMAT}. "
            "Upgrade pytest-jev-judge."
        )
    return data


def damaged(path: str | Path, cause: object) -> StoreError:
    return StoreError(
        f"{path} is damaged ({one_line(str(cause))}). Repair it, restore it from git or delete it."
    )


def keep_out_of_git(folder: Path) -> None:
    if not (folder / ".gitignore").exists():
        write(folder / ".gitignore", "*\n")


class NewerFormatError(StoreError):
    """The file is sound, so it must not be replaced."""

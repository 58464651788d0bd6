"""Whole-file reads and writes that survive a kill, and the format version that every file carries."""

import os
from contextlib import suppress
from functools import cache, partial
from os.path import dirname
from pathlib import Path
from typing import Any, TypeVar

from pytest_jev.core.errors import StoreError
from pytest_jev.core.text import from_json, one_line

FORMAT = 1
# Descriptors, not file objects: these files are tiny and many, and that halves the system calls.
_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_CREATE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


class _Real:
    """Bound at import and held in a class, where neither a mock nor pyfakefs finds them."""

    open, read, write, close = os.open, os.read, os.write, os.close
    mkdir, replace, unlink = os.mkdir, os.replace, os.unlink


def write(path: str | Path, text: str) -> None:
    """Readers see the old file or the new one, never half of it."""
    temporary, data = f"{path}.{os.urandom(6).hex()}.tmp", text.encode()
    try:
        try:
            file = _Real.open(temporary, _CREATE, 0o666)
        except FileNotFoundError:
            _make_folder(dirname(temporary))
            file = _Real.open(temporary, _CREATE, 0o666)
        try:
            while data:
                data = data[_Real.write(file, data) :]
        finally:
            _Real.close(file)
        _Real.replace(temporary, path)
    except OSError as error:
        with suppress(OSError):
            _Real.unlink(temporary)
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from None


def _make_folder(path: str) -> None:
    with suppress(FileExistsError):
        try:
            _Real.mkdir(path)
        except FileNotFoundError:
            if dirname(path) == path:
                raise
            _make_folder(dirname(path))
            _Real.mkdir(path)


def read(path: str | Path) -> dict[str, Any] | None:
    """A stored JSON object, or None if there is no such file."""
    try:
        file = _Real.open(path, _READ)
        try:
            raw = b"".join(iter(partial(_Real.read, file, 65536), b""))
        finally:
            _Real.close(file)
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


_T = TypeVar("_T")


def parse(kind: type[_T], data: Any, path: str | Path) -> _T:
    # Imported here: it is slow, and most runs meet no such file.
    from pydantic import ValidationError

    try:
        parsed: _T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    return parsed


@cache
def _adapter(kind: type) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)

"""Atomic writes, bounded reads, and the format version that every stored file carries."""

import os
import signal
import stat
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from os.path import basename, dirname
from pathlib import Path
from typing import Any, TypeVar

from pytest_jev.core.errors import StoreError
from pytest_jev.core.text import from_json, one_line
from pytest_jev.isolation import Unpatched

FORMAT = 1
"""The format of decisions, judges, the cache and thresholds."""
ANSWERS_FORMAT = 2
"""The format of recordings and labels."""
NEWEST_FORMAT = 3
"""The format of runs."""
MAX_BYTES = 64_000_000
"""The limit on a stored file that is read whole, and on one line of a run. The largest case is smaller."""

# Descriptors, not file objects: most of these files are tiny, and that halves the system calls.
_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_CREATE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
_REPLACE_TRIES = 20 if os.name == "nt" else 1
_T = TypeVar("_T")


class NewerFormatError(StoreError):
    """A file comes from a newer release. It is sound, so it must not be replaced."""


def write(path: str | Path, text: str) -> None:
    """Writes a stored file. Readers see the old file or the new one, never half of it."""
    path = str(path)
    name = f"{os.urandom(6).hex()}.tmp"
    if store := _store_of(path):
        # A kill may leave the temporary file behind, so it goes into the folder that git ignores.
        # That fails if the folder is on another disk.
        with suppress(OSError, StoreError):
            keep_out_of_git(f"{store}/runs")
            return _write_and_replace(f"{store}/runs/{name}", path, [text])
    try:
        _write_and_replace(f"{path}.{name}", path, [text])
    except OSError as error:
        raise cannot_write(path, error) from None


def write_output(path: Path, pieces: Iterable[str]) -> None:
    """Writes a report or a run where the user asked for it: atomically, and never in memory whole."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device, such as /dev/stdout, cannot be replaced.
            with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
                file.writelines(pieces)
            return
        target = path.resolve()
        mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else 0o666
        temporary = f"{target}.{os.urandom(6).hex()}.tmp"
        with _deleted_on_sigterm(temporary):
            _write_and_replace(temporary, str(target), _batched(pieces), mode)
    except OSError as error:
        raise cannot_write(path, error) from None


def delete(path: str | Path) -> None:
    try:
        Unpatched.unlink(path)
    except FileNotFoundError:
        pass
    except OSError as error:
        raise StoreError(f"Cannot delete {path}: {error.strerror}.") from None


def keys_in(folder: Path, suffix: str) -> list[str]:
    """The keys of the cases that have a file under `folder`. A key's first two digits name its subfolder."""
    return sorted(
        start + name.removesuffix(suffix)
        for start in _names_in(str(folder))
        if len(start) == 2
        for name in _names_in(f"{folder}/{start}")
        if name.endswith(suffix)
    )


def _names_in(folder: str) -> list[str]:
    try:
        return Unpatched.listdir(folder)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise StoreError(f"Cannot read {folder}: {error.strerror}.") from None


def cannot_write(path: str | Path, error: OSError) -> StoreError:
    return StoreError(f"Cannot write {path}: {error.strerror}.")


def keep_out_of_git(folder: str | Path) -> None:
    write_once(f"{folder}/.gitignore", "*\n")


def write_once(path: str, text: str) -> None:
    """Creates a file of a few bytes unless it exists. That takes no temporary file."""
    with suppress(OSError):
        if Unpatched.lstat(path).st_size:
            return
        # Its writer was killed.
        Unpatched.unlink(path)
    try:
        _create(path, [text], 0o666)
    except FileExistsError:
        pass
    except OSError as error:
        raise cannot_write(path, error) from None


def _store_of(path: str) -> str | None:
    """The .jev folder that holds `path`, at most two folders down."""
    for _ in range(3):
        path = dirname(path)
        if basename(path) == ".jev":
            return path
    return None


def _write_and_replace(temporary: str, path: str, pieces: Iterable[str], mode: int = 0o666) -> None:
    _create(temporary, pieces, mode)
    try:
        _in_folder(path, lambda: _replace(temporary, path))
    except BaseException:
        with suppress(OSError):
            Unpatched.unlink(temporary)
        raise


def _create(path: str, pieces: Iterable[str], mode: int) -> None:
    file = _in_folder(path, lambda: Unpatched.open(path, _CREATE, mode))
    try:
        try:
            for piece in pieces:
                # A test's id may hold half a surrogate pair, which becomes a JSON escape.
                data = memoryview(piece.encode(errors="backslashreplace"))
                while data:
                    data = data[Unpatched.write(file, data) :]
        finally:
            Unpatched.close(file)
    except BaseException:
        with suppress(OSError):
            Unpatched.unlink(path)
        raise


def _replace(temporary: str, path: str) -> None:
    # Windows refuses while a reader or a virus scanner has the file open, which is never for long.
    for _ in range(_REPLACE_TRIES - 1):
        with suppress(PermissionError):
            return Unpatched.replace(temporary, path)
        Unpatched.sleep(0.05)
    Unpatched.replace(temporary, path)


def _in_folder(path: str, action: Callable[[], _T]) -> _T:
    """Does something to `path`, and makes its folder only if that turns out to be missing."""
    try:
        return action()
    except FileNotFoundError:
        folder = dirname(path)
        if folder in ("", path):
            raise
    with suppress(FileExistsError):
        _in_folder(folder, lambda: Unpatched.mkdir(folder))
    return action()


def _batched(pieces: Iterable[str]) -> Iterator[str]:
    batch: list[str] = []
    size = 0
    for piece in pieces:
        batch.append(piece)
        size += len(piece)
        if size > 100_000:
            yield "".join(batch)
            batch.clear()
            size = 0
    yield "".join(batch)


@contextmanager
def _deleted_on_sigterm(path: str) -> Iterator[None]:
    """SIGTERM ends Python with no cleanup, unless somebody handles it."""

    def delete_and_end(*_: object) -> None:
        with suppress(OSError):
            Unpatched.unlink(path)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTERM)

    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(signal.SIGTERM) is not signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, delete_and_end)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def read(path: str | Path) -> dict[str, Any] | None:
    """A stored JSON object, or None if there is no such file."""
    text = read_text(path)
    return None if text is None else _stored_object(text, text, path)


def read_lines(path: str | Path) -> list[dict[str, Any]] | None:
    """The objects of a stored JSON Lines file, or None if there is no such file."""
    text = read_text(path)
    if text is None:
        return None
    return [_stored_object(line, text, path) for line in text.split("\n") if line.strip()]


def read_text(path: str | Path) -> str | None:
    data = bytearray()
    try:
        file = Unpatched.open(path, _READ)
        try:
            while chunk := Unpatched.read(file, 65536):
                data += chunk
                if len(data) > MAX_BYTES:
                    raise damaged(path, f"it is larger than {MAX_BYTES // 10**6} MB")
        finally:
            Unpatched.close(file)
        return data.decode().removeprefix("\ufeff")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise StoreError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise damaged(path, "it is not UTF-8") from None


def _stored_object(text: str, whole_file: str, path: str | Path) -> dict[str, Any]:
    try:
        return versioned(from_json(text), path)
    except RecursionError:
        raise damaged(path, "it is nested too deeply") from None
    except ValueError as error:
        raise damaged(path, "it holds a merge conflict" if "<<<<<<<" in whole_file else error) from None


def versioned(data: Any, path: str | Path) -> dict[str, Any]:
    """`data`, if it is an object in a format that this release reads."""
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise damaged(path, "it has no format version")
    if data["format"] > NEWEST_FORMAT:
        raise NewerFormatError(
            f"{path} has format {data['format']}, and this release reads up to {NEWEST_FORMAT}. "
            "Upgrade pytest-jev-judge."
        )
    return data


def damaged(path: str | Path, cause: object) -> StoreError:
    return StoreError(
        f"{path} is damaged ({one_line(str(cause))}). Repair it, restore it from git or delete it."
    )


def parse(kind: type[_T], data: Any, path: str | Path) -> _T:
    """`data` from the file at `path` as an instance of `kind`."""
    # pydantic is slow to import, and most runs meet no file that needs it.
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

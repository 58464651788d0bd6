"""How pytest and the judge's process reach each other: messages on a pipe, or on a socket under xdist.

Replies arrive while tests patch whatever they like, so this module uses only functions that were bound early.
"""

import os
import stat
import sys
from _socket import socket
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any

from pytest_jev.core.text import digest
from pytest_jev.isolation import Unpatched

if sys.platform != "win32":
    from _socket import AF_UNIX
    from fcntl import LOCK_EX, flock

    _USER = os.geteuid()
    _OPEN_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW

# Whatever an interpreter prints as it starts, such as a sitecustomize's banner, comes before this.
_GREETING = b"\0pytest-jev\0"
_LENGTH_BYTES = 4
_MESSAGES_IN_A_WRITE = 64
# The shortest limit on a socket's path is macOS's 104 bytes.
_LONGEST_FOLDER = 95


class Sender:
    """Writes from a thread of its own, so `send` neither waits for the reader nor is cut short by Ctrl-C."""

    def __init__(self, descriptor: int, when_done: Callable[[], object]) -> None:
        self._descriptor = descriptor
        self._when_done = when_done
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._outbox.put(_GREETING)
        Unpatched.start_thread(self._write, ())

    def send(self, message: Any) -> None:
        """The message must consist of exact built-in types, which are all that marshal takes."""
        data = Unpatched.dumps(message)
        self._outbox.put(len(data).to_bytes(_LENGTH_BYTES) + data)

    def close(self) -> None:
        self._outbox.put(b"")

    def _write(self) -> None:
        try:
            while True:
                batch = [self._outbox.get()]
                while not self._outbox.empty() and len(batch) < _MESSAGES_IN_A_WRITE:
                    batch.append(self._outbox.get())
                if b"" in batch:
                    return
                data = memoryview(b"".join(batch))
                while data:
                    written = Unpatched.write(self._descriptor, data)
                    data = data[written:]
        except OSError:
            pass  # The other end has gone, which the thread that reads from it finds out too.
        finally:
            self._when_done()


def received(descriptor: int) -> Iterator[Any]:
    """Yields each message, until the other end goes."""
    buffer = bytearray()
    greeted = False
    while True:
        try:
            piece = Unpatched.read(descriptor, 2**16)
        except OSError:
            return
        if not piece:
            return
        buffer += piece
        if not greeted and _GREETING in buffer:
            del buffer[: buffer.index(_GREETING) + len(_GREETING)]
            greeted = True
        while greeted:
            end = _LENGTH_BYTES + int.from_bytes(buffer[:_LENGTH_BYTES])
            if len(buffer) < end:
                break
            yield Unpatched.loads(buffer[_LENGTH_BYTES:end])
            del buffer[:end]


def shared_folder(run_id: str, environ: Mapping[str, str]) -> str | None:
    """The private folder in which the xdist workers of one run find the socket of their common judge.

    It is None where there are no Unix sockets.
    """
    if sys.platform == "win32":
        return None
    name = f"pytest-jev-{digest(run_id)[:20]}"
    folder = os.path.abspath(os.path.join(environ.get("TMPDIR") or "/tmp", name))
    return folder if len(os.fsencode(folder)) <= _LONGEST_FOLDER else f"/tmp/{name}"


def connect_or_start(folder: str, start: Callable[[int], None]) -> socket:
    """A connection to the common judge. If there is none yet, `start` gets the socket to listen on."""
    for _ in range(3):
        with suppress(FileExistsError):
            Unpatched.mkdir(folder, 0o700)
        # A judge that is just ending removes the folder, and then we try again.
        with suppress(FileNotFoundError), locked(folder):
            with suppress(FileNotFoundError, ConnectionRefusedError):
                return _connect(folder)
            with suppress(FileNotFoundError):
                Unpatched.unlink(f"{folder}/socket")
            listener = socket(AF_UNIX)
            try:
                listener.bind(f"{folder}/socket")
                listener.listen(1024)
                start(listener.fileno())
                return _connect(folder)
            except OSError:
                remove_folder(folder)
                raise
            finally:
                listener.close()
    raise FileNotFoundError(folder)


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Held while a worker connects or the judge ends. Keys pass through the folder, so it must be ours."""
    descriptor = Unpatched.open(folder, _OPEN_FOLDER)
    try:
        found = Unpatched.fstat(descriptor)
        if found.st_uid != _USER or stat.S_IMODE(found.st_mode) & 0o077:
            raise PermissionError(folder)
        flock(descriptor, LOCK_EX)
        if Unpatched.lstat(folder).st_ino != found.st_ino:
            raise FileNotFoundError(folder)
        yield
    finally:
        Unpatched.close(descriptor)


def remove_folder(folder: str) -> None:
    with suppress(OSError):
        Unpatched.unlink(f"{folder}/socket")
    with suppress(OSError):
        Unpatched.rmdir(folder)


def remove_if_stale(folder: str) -> None:
    """Cleans up after a judge that died, unless a late worker has started another in its place."""
    with suppress(OSError), locked(folder):
        try:
            _connect(folder).close()
        except OSError:
            remove_folder(folder)


def _connect(folder: str) -> socket:
    connection = socket(AF_UNIX)
    try:
        # A test may have called socket.setdefaulttimeout().
        connection.setblocking(True)
        connection.connect(f"{folder}/socket")
    except OSError:
        connection.close()
        raise
    return connection

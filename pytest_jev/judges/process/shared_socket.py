"""Where the xdist workers of one run find their common judge: a Unix socket in a private temporary folder."""

import _socket
import os
import stat
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from pytest_jev.core.text import digest

if sys.platform != "win32":
    from fcntl import LOCK_EX, flock

# Bound now, out of reach of pytest-socket, pyfakefs and mocks.
_os = SimpleNamespace(**vars(os))
_Socket = _socket.socket
# The shortest limit on a socket's path is macOS's 104 bytes.
_LONGEST_FOLDER = 95


def folder_for(token: str, environ: Mapping[str, str]) -> str | None:
    """None where there are no Unix sockets."""
    if sys.platform == "win32":
        return None
    name = f"pytest-jev-{digest(token)[:20]}"
    folder = os.path.abspath(os.path.join(environ.get("TMPDIR") or "/tmp", name))
    return folder if len(os.fsencode(folder)) <= _LONGEST_FOLDER else f"/tmp/{name}"


def join(folder: str, start: Callable[[int], None]) -> _socket.socket:
    """A connection to the judge. If there is none yet, `start` gets the socket that it is to listen on."""
    for _ in range(3):
        with suppress(FileExistsError):
            _os.mkdir(folder, 0o700)
        # A judge that is just leaving takes the folder with it.
        with suppress(FileNotFoundError), locked(folder):
            with suppress(FileNotFoundError, ConnectionRefusedError):
                return _connected(folder)
            with suppress(FileNotFoundError):
                _os.unlink(f"{folder}/socket")
            listener = _Socket(_socket.AF_UNIX)
            try:
                listener.bind(f"{folder}/socket")
                listener.listen(1024)
                start(listener.fileno())
                return _connected(folder)
            except OSError:
                remove(folder)
                raise
            finally:
                listener.close()
    raise FileNotFoundError(folder)


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Held to join and to leave. Refuses a folder that others could use: the key goes through it."""
    descriptor = _os.open(folder, _os.O_RDONLY | _os.O_DIRECTORY | _os.O_NOFOLLOW)
    try:
        found = _os.fstat(descriptor)
        if found.st_uid != _os.geteuid() or stat.S_IMODE(found.st_mode) & 0o077:
            raise PermissionError(folder)
        flock(descriptor, LOCK_EX)
        if _os.lstat(folder).st_ino != found.st_ino:
            raise FileNotFoundError(folder)
        yield
    finally:
        _os.close(descriptor)


def remove(folder: str) -> None:
    with suppress(OSError):
        _os.unlink(f"{folder}/socket")
    with suppress(OSError):
        _os.rmdir(folder)


def remove_if_deserted(folder: str) -> None:
    """For a judge that died without cleaning up. A late worker may have started another."""
    with suppress(OSError), locked(folder):
        try:
            _connected(folder).close()
        except OSError:
            remove(folder)


def _connected(folder: str) -> _socket.socket:
    connection = _Socket(_socket.AF_UNIX)
    try:
        # Whatever socket.setdefaulttimeout() says.
        connection.setblocking(True)
        connection.connect(f"{folder}/socket")
    except OSError:
        connection.close()
        raise
    return connection

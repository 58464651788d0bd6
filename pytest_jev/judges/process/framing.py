"""Messages between pytest and the judge's process.

Replies arrive while tests patch whatever they like, so this uses only built-in functions, bound at import.
"""

import _thread
import marshal
import os
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any

# Whatever an interpreter prints as it starts, from a sitecustomize say, comes before this.
_GREETING = b"\0pytest-jev\0"


class Unpatched:
    """In a class, because pyfakefs and freezegun also replace what a module has imported by name."""

    read, write, close, pipe, dup = os.read, os.write, os.close, os.pipe, os.dup
    dumps, loads = marshal.dumps, marshal.loads
    start_thread, lock = _thread.start_new_thread, _thread.allocate_lock


class Sender:
    """Writes from a thread of its own, so `send` neither waits for the reader nor is cut short by Ctrl-C."""

    def __init__(self, descriptor: int, when_done: Callable[[], object]) -> None:
        self._descriptor, self._when_done = descriptor, when_done
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._outbox.put(_GREETING)
        Unpatched.start_thread(self._write, ())

    def send(self, message: Any) -> None:
        data = Unpatched.dumps(message)
        self._outbox.put(len(data).to_bytes(4) + data)

    def close(self) -> None:
        self._outbox.put(b"")

    def _write(self) -> None:
        try:
            while True:
                batch = [self._outbox.get()]
                while not self._outbox.empty() and len(batch) < 64:
                    batch.append(self._outbox.get())
                if b"" in batch:
                    return
                data = memoryview(b"".join(batch))
                while data:
                    data = data[Unpatched.write(self._descriptor, data) :]
        except OSError:
            pass  # The other end has gone, which whoever reads from it finds out too.
        finally:
            self._when_done()


def received(descriptor: int) -> Iterator[Any]:
    """Each message, until the other end goes."""
    buffer, greeted = bytearray(), False
    while True:
        try:
            if not (piece := Unpatched.read(descriptor, 2**16)):
                return
        except OSError:
            return
        buffer += piece
        if not greeted:
            if not (greeted := _GREETING in buffer):
                continue
            del buffer[: buffer.index(_GREETING) + len(_GREETING)]
        while len(buffer) >= (end := 4 + int.from_bytes(buffer[:4])):
            yield Unpatched.loads(buffer[4:end])
            del buffer[:end]

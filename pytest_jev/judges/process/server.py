"""The judge's process: one pool for each spec and one budget, for as long as a client is connected."""

import gc
import os
import signal
import sys
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from importlib import import_module
from threading import Lock, Thread
from typing import Any, NoReturn

from pytest_jev.core.answers import answer_to_json
from pytest_jev.judges.pool import Budget, Pool
from pytest_jev.judges.process.framing import Sender, received
from pytest_jev.judges.protocol import Reply, Spec

# httpx loads these if they are installed, for its command line and for async clients.
_NOT_NEEDED = ("httpx._main", "anyio", "trio")


class _Judges:
    def __init__(self) -> None:
        self._pools: dict[tuple[Any, ...], Pool] = {}
        self._budget, self._lock = Budget(), Lock()

    def serve(self, requests: int, sender: Sender) -> set[Future[Reply]]:
        """Answers one client until it goes, and returns what it left open."""
        unanswered: set[Future[Reply]] = set()

        def answer(number: int, future: Future[Reply]) -> None:
            unanswered.discard(future)
            if not future.cancelled():
                error = future.exception()
                sender.send((number, str(error) if error else _plain(future.result())))

        for number, spec, state, questions, probe in received(requests):
            try:
                future = self._pool(spec).submit(state, questions, probe)
            except Exception as error:
                sender.send((number, f"The request cannot be sent to the judge: {type(error).__name__}."))
            else:
                unanswered.add(future)
                future.add_done_callback(partial(answer, number))
        return unanswered

    def _pool(self, fields: tuple[Any, ...]) -> Pool:
        with self._lock:
            if fields not in self._pools:
                spec = Spec(*fields)
                # Other kinds may be importing what is hidden here.
                if spec.kind == "remote" and not self._pools:
                    _import_remote()
                self._pools[fields] = Pool(spec, self._budget)
            return self._pools[fields]


def main(folder: str) -> NoReturn:
    """Standard input is the requests or, with the `folder` of a shared judge, the socket to listen on."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # From here on, nothing that a library prints or reads can touch the messages.
    requests, replies = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if folder:
        _serve_all(requests, folder)
    _Judges().serve(requests, Sender(replies, lambda: None))
    os._exit(0)


def _serve_all(descriptor: int, folder: str) -> NoReturn:
    import select
    import socket

    from pytest_jev.judges.process import shared_socket

    judges, lock = _Judges(), Lock()
    listener = socket.socket(fileno=descriptor)
    clients: set[socket.socket] = set()

    def attend(client: socket.socket) -> None:
        written = Lock()
        written.acquire()
        sender = Sender(client.fileno(), written.release)
        for future in list(judges.serve(client.fileno(), sender)):
            future.cancel()
        with lock:
            clients.remove(client)
            if not clients:
                leave()
        sender.close()
        with suppress(OSError):
            client.shutdown(socket.SHUT_RDWR)
        with written:
            client.close()

    def leave() -> None:
        with suppress(OSError), shared_socket.locked(folder):
            if select.select([listener], [], [], 0)[0]:
                return
            shared_socket.remove(folder)
            listener.close()
        os._exit(0)

    while True:
        # The worker that started us may be killed before it connects.
        waiting = select.select([listener], [], [], 1)[0]
        with lock:
            if waiting:
                client = listener.accept()[0]
                clients.add(client)
                Thread(target=attend, args=(client,), daemon=True).start()
            elif not clients:
                leave()


def _import_remote() -> None:
    """Every test waits for this, so it leaves out what it can."""
    hidden = [name for name in _NOT_NEEDED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    gc.disable()
    try:
        # The pool tries again, and reports what is wrong.
        with suppress(Exception):
            import_module("pytest_jev.judges.remote")
            import_module("httpcore")
    finally:
        gc.freeze()
        gc.enable()
        for name in hidden:
            del sys.modules[name]


def _plain(reply: Reply) -> tuple[Any, ...]:
    """Exact built-in types, which are all that marshal keeps."""
    answers = {name: answer_to_json(answer) for name, answer in reply.answers.items()}
    requests, tokens, cost, seconds, unpriced = reply.usage
    return reply.version, answers, (int(requests), int(tokens), float(cost), float(seconds), int(unpriced))

"""The judge's process. It has one pool for each spec and one budget, and ends when no client is left."""

import os
import signal
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from select import select
from socket import SHUT_RDWR, socket
from threading import Lock, Thread
from typing import Any, NoReturn

from pytest_jev.core.answers import answer_to_json
from pytest_jev.judges.pool import Budget, Pool
from pytest_jev.judges.process.connection import Sender, locked, received, remove_folder
from pytest_jev.judges.protocol import ErrorData, Reply, Spec


def main(folder: str) -> NoReturn:
    """Standard input holds the requests or, with the `folder` of a shared judge, the socket to listen on."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # From here on, nothing that a library prints or reads can touch the messages.
    requests = os.dup(0)
    replies = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if folder:
        _SharedJudge(requests, folder).serve_forever()
    _Pools().serve(requests, Sender(replies, lambda: None))
    os._exit(0)


class _Pools:
    def __init__(self) -> None:
        self._pools: dict[tuple[Any, ...], Pool] = {}
        self._budget = Budget()
        self._lock = Lock()

    def serve(self, requests: int, sender: Sender) -> set[Future[Reply]]:
        """Answers one client until it goes, and returns the requests that it left open."""
        unanswered: set[Future[Reply]] = set()

        def answer(number: int, future: Future[Reply]) -> None:
            unanswered.discard(future)
            if future.cancelled():
                return
            error = future.exception()
            if error is None:
                sender.send((number, _encode(future.result()), None))
            else:
                sender.send((number, None, tuple(ErrorData.of(error))))

        for number, spec, state, questions, probe in received(requests):
            try:
                future = self._pool(spec).submit(state, questions, probe)
            except Exception as error:
                failure = ErrorData(f"The request cannot be sent to the judge: {type(error).__name__}.")
                sender.send((number, None, tuple(failure)))
            else:
                unanswered.add(future)
                future.add_done_callback(partial(answer, number))
        return unanswered

    def _pool(self, spec: tuple[Any, ...]) -> Pool:
        with self._lock:
            if spec not in self._pools:
                self._pools[spec] = Pool(Spec(*spec), self._budget)
            return self._pools[spec]


class _SharedJudge:
    """Serves all xdist workers of one run, each in a thread of its own."""

    def __init__(self, listener: int, folder: str) -> None:
        self._listener = socket(fileno=listener)
        self._folder = folder
        self._pools = _Pools()
        self._clients = 0
        self._lock = Lock()

    def serve_forever(self) -> NoReturn:
        while True:
            # The worker that started this process may be killed before it connects, so the wait is short.
            is_waiting = self._client_is_waiting(1)
            with self._lock:
                if is_waiting:
                    client, _ = self._listener.accept()
                    self._clients += 1
                    Thread(target=self._handle_client, args=(client,), daemon=True).start()
                else:
                    self._exit_if_unused()

    def _handle_client(self, client: socket) -> None:
        writing = Lock()
        writing.acquire()
        sender = Sender(client.fileno(), writing.release)
        for future in list(self._pools.serve(client.fileno(), sender)):
            future.cancel()
        with self._lock:
            self._clients -= 1
            self._exit_if_unused()
        sender.close()
        with suppress(OSError):
            client.shutdown(SHUT_RDWR)
        with writing:
            client.close()

    def _exit_if_unused(self) -> None:
        if self._clients:
            return
        with suppress(OSError), locked(self._folder):
            if self._client_is_waiting(0):
                return
            remove_folder(self._folder)
            self._listener.close()
        os._exit(0)

    def _client_is_waiting(self, seconds: float) -> bool:
        readable, _, _ = select([self._listener], [], [], seconds)
        return bool(readable)


def _encode(reply: Reply) -> tuple[Any, ...]:
    """A reply in exact built-in types. The local judge's numbers may be numpy's."""
    answers = {name: answer_to_json(answer) for name, answer in reply.answers.items()}
    requests, tokens, cost, seconds, unpriced = reply.usage
    return reply.version, answers, (int(requests), int(tokens), float(cost), float(seconds), int(unpriced))

"""A stand-in for a System One server on loopback. As a program it prints its URL and serves until stdin ends.

Unless told otherwise it accepts everything. An output that holds "BAD" is hallucinated, and one that holds
"DOUBT" is a coin toss.
"""

import argparse
import contextlib
import json
import math
import socket
import socketserver
import sys
import threading
import time

ALIASES = ("jev-latest", "jev-preview")
SENTENCE = "The sentence: "


class Server:
    """Every argument is also an attribute that may be changed while it serves.

    `rate` limits the requests a second, by a token bucket of `burst` (default: one second's worth) or,
    with `window="fixed"`, by whole seconds. `retry_after` says whether a 429 names a wait.
    `answer(state, name, question)` gives a noul, probabilities, or None for the default.
    `respond(body)` gives `(status, headers, body)`, or None for the default. That body is JSON data, text,
    bytes, or an iterator of bytes to send piece by piece. Status 0 drops the connection.
    `pages` maps further paths to the JSON that they serve.

    `requests`, `headers` (lower-case names) and `paths` list what came; `refused` counts the 429s of the
    rate limit, which are not listed. `peak` is the most requests that were open at once.
    """

    def __init__(
        self,
        *,
        version="jev-1.14.0",
        latency=0.0,
        rate=None,
        burst=None,
        window="bucket",
        retry_after=True,
        answer=None,
        respond=None,
        keep=True,
        tls=None,
    ):
        self.version, self.latency, self.answer, self.respond = version, latency, answer, respond
        self.rate, self.burst, self.window, self.retry_after = rate, burst, window, retry_after
        self.requests, self.headers, self.paths = [], [], []
        self.pages = {}
        self.served = self.refused = self.connections = self.peak = 0
        self.closing = threading.Event()
        self._keep, self._tls, self._lock, self._sockets = keep, tls, threading.Lock(), set()
        self._open, self._tokens, self._counted_at = 0, math.inf, -math.inf
        self._listener = _Listener(("127.0.0.1", 0), self._converse)
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self._listener.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._listener.shutdown()
        self._listener.server_close()
        for connection in list(self._sockets):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def reply(self, body):
        """The body of a 200 for this request."""
        state, questions = body["state"], body["questions"]
        answers = {}
        for name, question in questions.items():
            given = self.answer(state, name, question) if self.answer else None
            answers[name] = _on_the_wire(
                question, _default(state, name, questions) if given is None else given
            )
        tokens = 260 + 40 * len(questions) + len(str(state)) // 4
        return {
            "model": self.version if body["model"] in ALIASES else body["model"],
            "answers": answers,
            "usage": {"input_tokens": tokens, "output_tokens": 20 * len(questions)},
        }

    def _converse(self, connection, *_):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(OSError):
            if self._tls:
                connection = self._tls.wrap_socket(connection, server_side=True)
            with self._lock:
                self.connections += 1
                self._sockets.add(connection)
            with connection, connection.makefile("rb") as stream:
                while line := stream.readline():
                    headers = {}
                    while header := stream.readline().strip():
                        name, _, value = header.decode("latin-1").partition(":")
                        headers[name.lower()] = value.strip()
                    size = int(headers.get("content-length", 0))
                    if len(raw := stream.read(size)) < size:
                        break
                    if not _send(connection, *self._handle(line.split()[1].decode(), headers, raw)):
                        break
        self._sockets.discard(connection)

    def _handle(self, path, headers, raw):
        if path in self.pages:
            return 200, {}, self.pages[path]
        if path.endswith("/v1/models"):
            return 200, {}, {"models": [{"name": name, "description": ""} for name in ALIASES]}
        if path.endswith("/api/tags") or not (
            self.respond or path.partition("?")[0].endswith("/v1/systemone")
        ):
            return 404, {}, {"detail": "Not Found"}
        if self.rate and (wait := self._wait_for_rate()):
            hint = {"Retry-After": math.ceil(wait)} if self.retry_after else {}
            return 429, hint, {"detail": {"error_type": "rate_limit_error", "message": "Too many requests."}}
        body = json.loads(raw or "null")
        with self._lock:
            self.served += 1
            self._open += 1
            self.peak = max(self.peak, self._open)
            if self._keep:
                self.requests.append(body)
                self.headers.append(headers)
                self.paths.append(path)
        try:
            if self.latency:
                self.closing.wait(self.latency)
            return (self.respond and self.respond(body)) or (200, {}, self.reply(body))
        finally:
            with self._lock:
                self._open -= 1

    def _wait_for_rate(self):
        with self._lock:
            now = time.monotonic()
            if self.window != "fixed":
                self._tokens = min(
                    self.burst or self.rate, self._tokens + (now - self._counted_at) * self.rate
                )
            elif now // 1 != self._counted_at // 1:
                self._tokens = self.rate
            self._counted_at = now
            if self._tokens >= 1:
                self._tokens -= 1
                return 0
            self.refused += 1
            return 1 - now % 1 if self.window == "fixed" else (1 - self._tokens) / self.rate


class _Listener(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 1024


def _send(connection, status, headers, body):
    """False if the connection is to be closed."""
    if not status:
        return False
    headers = {"Content-Type": "text/html" if isinstance(body, str) else "application/json", **headers}
    if streamed := hasattr(body, "__next__"):
        headers["Connection"] = "close"
    else:
        body = (
            body
            if isinstance(body, bytes)
            else (body if isinstance(body, str) else json.dumps(body)).encode()
        )
        headers["Content-Length"] = len(body)
    head = f"HTTP/1.1 {status} -\r\n" + "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    connection.sendall(head.encode() + b"\r\n" + (b"" if streamed else body))
    for piece in body if streamed else ():
        connection.sendall(piece)
    return not streamed


def _options(question):
    criteria = question["criteria"]
    return list(criteria) if question["type"] == "choice" else [str(level) for level in range(len(criteria))]


def _default(state, name, questions):
    question = questions[name]
    if question["type"] != "noul":
        first, *rest = _options(question)
        return {first: 0.97, **dict.fromkeys(rest, round(0.03 / len(rest), 9))} if rest else {first: 1.0}
    _, about_a_sentence, text = str(question.get("instructions")).partition(SENTENCE)
    if not about_a_sentence:
        if name != "hallucinated" and "hallucinated" in questions:
            return 0.97
        text = str(state.get("output", state) if isinstance(state, dict) else state)
    return 0.02 if "BAD" in text else 0.5 if "DOUBT" in text else 0.97


def _on_the_wire(question, given):
    if question["type"] == "noul":
        return {"type": "noul", "noul": given["true"] if isinstance(given, dict) else given}
    # Options that `answer` leaves out get nothing.
    p = dict.fromkeys(_options(question), 0.0) | {str(option): each for option, each in given.items()}
    top = max(p, key=p.get)
    answer = {"type": question["type"], "probabilities": p, "confidence": p[top]}
    if question["type"] == "choice":
        return {**answer, "choice": top}
    legend = dict(zip(p, question["criteria"], strict=False))
    return {
        **answer,
        "score": round(sum(int(level) * each for level, each in p.items()), 2),
        "legend": legend,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=float, default=0.0, help="seconds for each answer")
    parser.add_argument("--rate", type=float, help="requests a second")
    parser.add_argument("--burst", type=float)
    parser.add_argument("--window", choices=["bucket", "fixed"], default="bucket")
    parser.add_argument("--no-retry-after", dest="retry_after", action="store_false")
    with Server(**vars(parser.parse_args()), keep=False) as server:
        print(server.url, flush=True)
        sys.stdin.read()
        print(json.dumps({"served": server.served, "refused": server.refused}))


if __name__ == "__main__":
    main()

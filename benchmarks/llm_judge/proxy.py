"""A proxy in front of Ollama that counts requests and tokens, and can answer a repeated request itself."""

import json
import threading
import urllib.error
import urllib.request
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from os.path import commonprefix

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
        status, content = self.chat(json.loads(body)) if self.path == "/api/chat" else self.forward(body)
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_GET

    def forward(self, body):
        try:
            response = OPENER.open(self.server.target + self.path, body)
        except urllib.error.HTTPError as refusal:
            response = refusal
        return response.status, response.read()

    def chat(self, request):
        proxy = self.server
        key = json.dumps(request, sort_keys=True)
        if key not in proxy.replies:
            status, content = self.forward(json.dumps(request).encode())
            if status != 200:
                return status, content
            reply = json.loads(content)
            if proxy.memo is not None:
                proxy.replies[key] = reply
                with proxy.memo.open("a") as file:
                    print(json.dumps([key, reply]), file=file)
        else:
            reply = proxy.replies[key]

        # Ollama's cache serves the start that a prompt shares with the one before it.
        prompt = "".join(message["content"] for message in request["messages"])
        new_share = 1 - len(commonprefix([prompt, proxy.last_prompt])) / len(prompt)  # noqa: RUF071
        proxy.last_prompt = prompt
        read = reply.get("prompt_eval_count", 0)
        proxy.counts.update(
            requests=1, read=read, uncached=read * new_share, written=reply.get("eval_count", 0)
        )
        return 200, json.dumps(reply).encode()

    def log_message(self, *_):
        pass


@contextmanager
def counting_proxy(target, memo=None):
    """`memo` is a file that keeps each reply, so that no request goes to the model twice."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.target, proxy.memo, proxy.counts, proxy.last_prompt = target, memo, Counter(), ""
        lines = memo.read_text().splitlines() if memo is not None and memo.exists() else []
        proxy.replies = dict(map(json.loads, lines))
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()

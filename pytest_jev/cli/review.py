"""`pytest-jev review`: serves the review page until Ctrl+C."""

import argparse
import gc
import threading
import webbrowser
from contextlib import suppress

from pytest_jev.cli.common import add_runs, assess_stored
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings
from pytest_jev.core.text import plural
from pytest_jev.review.lookup import waiting_audit, what_next
from pytest_jev.review.server import ReviewServer, ReviewService

SETTINGS = ("audit_rate", *GATES, "no_gates")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument("--port", type=int, default=0, help="listen on this port (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")


def run(args: argparse.Namespace, settings: Settings) -> int:
    desk = ReviewService(settings, args.runs, lambda stored: assess_stored(stored, settings))
    stored = desk.today()
    # The run stays for good, so the collector need not walk it again while a page is built.
    gc.freeze()
    waiting, audit = len(stored.queue()), len(waiting_audit(stored, settings.audit_rate))
    with ReviewServer(desk, args.port) as server, suppress(KeyboardInterrupt):
        print(f"{plural(waiting, 'case')} in the queue, {audit:,} in the audit sample: {server.url}")
        print("Each ruling is stored as you make it. Press Ctrl+C when you are done.", flush=True)
        if not args.no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    print(f"\n{what_next(desk.today(), args.runs)}")
    return 0

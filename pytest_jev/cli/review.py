"""`pytest-jev review`: serves the page in which a person decides cases."""

import argparse
import threading
from contextlib import suppress

from pytest_jev.cli.common import add_runs, add_settings
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings
from pytest_jev.core.text import plural
from pytest_jev.engine.result import assess_stored
from pytest_jev.review.lookup import waiting_audit, what_next


def add_review_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument("--port", type=int, default=0, help="listen on this port (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    add_settings(parser, ("audit_rate", *GATES, "no_gates"))


def run_review(args: argparse.Namespace, settings: Settings) -> int:
    """Serves the review page until Ctrl+C."""
    # The server needs pydantic and jinja2, which `queue` and `decide` should not wait for.
    import webbrowser

    from pytest_jev.review.server import ReviewServer, ReviewService

    service = ReviewService(settings, args.runs, lambda stored: assess_stored(stored, settings, args.runs))
    stored = service.current_run()
    waiting = plural(len(stored.queue()), "case")
    audit = len(waiting_audit(stored, settings.audit_rate))
    with ReviewServer(service, args.port) as server, suppress(KeyboardInterrupt):
        print(f"{waiting} to review, and {audit:,} picked at random to check the judge: {server.url}")
        print("Each decision is stored as you make it. Press Ctrl+C when you are done.", flush=True)
        if not args.no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    print(f"\n{what_next(service.current_run(), args.runs)}")
    return 0

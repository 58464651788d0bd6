"""`pytest-jev review`: serves the page in which a person decides cases, or pairs of replies."""

import argparse
import sys
import threading
import webbrowser
from contextlib import suppress

from pytest_jev.cli.common import add_runs, add_settings
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings
from pytest_jev.core import shell
from pytest_jev.core.text import one_line, plural
from pytest_jev.review.cases import CaseReview
from pytest_jev.review.lookup import waiting_audit, what_next
from pytest_jev.review.pairs import PairReview
from pytest_jev.review.server import ReviewServer, Service
from pytest_jev.store.pairs import JudgedPairs, load_pairs
from pytest_jev.store.runs import read_run


def add_review_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument("--port", type=int, default=0, help="listen on this port (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    add_settings(parser, ("audit_rate", *GATES, "no_gates"))


def run_review(args: argparse.Namespace, settings: Settings) -> int:
    """Serves the page until Ctrl+C. Two runs are shards of one, unless `compare --prefer` compared them."""
    if len(args.runs) == 2:
        a, b = map(read_run, args.runs)
        judged = load_pairs(settings.store, a, b)
        if judged.pairs:
            _review_pairs(judged, args, settings)
            return 0
        if not {entry.case.id for entry in a.entries}.isdisjoint(entry.case.id for entry in b.entries):
            advice = f"To choose between their replies, first run: {_compare_command(args, 'is better')}"
            print(f"The two runs are shown as one. {advice}", file=sys.stderr)
    _review_cases(args, settings)
    return 0


def _review_cases(args: argparse.Namespace, settings: Settings) -> None:
    review = CaseReview(settings, args.runs)
    run = review.current_run()
    waiting = plural(len(run.queue()), "case")
    audit = len(waiting_audit(run, settings.audit_rate))
    _serve(review, f"{waiting} to review, and {audit:,} picked at random to check the judge", args)
    print(f"\n{what_next(review.current_run(), args.runs)}")


def _review_pairs(judged: JudgedPairs, args: argparse.Namespace, settings: Settings) -> None:
    next_command = _compare_command(args, judged.pairs[0].claim, *judged.judge_options)
    review = PairReview(settings, judged.pairs, next_command)
    _serve(
        review, f"{plural(review.waiting(), 'pair')} to decide, counting any picked to check the judge", args
    )
    print(f"\nStill to decide: {plural(review.waiting(), 'pair')}.\nNext: {one_line(next_command, 2000)}")


def _compare_command(args: argparse.Namespace, claim: str, *options: str) -> str:
    return shell.join(["pytest-jev", "compare", *map(str, args.runs), "--prefer", claim, *options])


def _serve(service: Service, what_waits: str, args: argparse.Namespace) -> None:
    with ReviewServer(service, args.port) as server, suppress(KeyboardInterrupt):
        print(f"{what_waits}: {server.url}")
        print("Each decision is stored as you make it. Press Ctrl+C when you are done.", flush=True)
        if not args.no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()

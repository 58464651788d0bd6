"""`pytest-jev prune`: drops the recordings that a whole run of the suite did not use."""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pytest_jev.batteries.answer import HALLUCINATED, sentence_checks
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import StoreError, UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.store.recordings import Cache, Recordings
from pytest_jev.store.runs import read_run, stored_runs

SETTINGS = ()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="count them, and delete nothing")
    parser.add_argument("--despite-skips", action="store_true", help="no skipped test has recordings to keep")
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(args: argparse.Namespace, settings: Settings) -> int:
    runs = _runs_in_use(settings, args.despite_skips)
    asked = {question for each in runs for question in _questions(each)}
    heard = {judge for each in runs for judge in _judges(each)}
    shelves = [Recordings(settings.store), *([Cache(settings.cache)] if settings.cache else [])]
    counts = []
    for shelf in shelves:
        # A run with one judge must not cost another its answers to the same questions.
        used = {shelf.name(judge, *question) for judge in {*heard, *shelf.judges()} for question in asked}
        listing = shelf.listing()
        unused = [path for name, path in listing.items() if name not in used]
        for path in () if args.dry_run else unused:
            try:
                path.unlink()
            except OSError as error:
                raise StoreError(f"Cannot delete {path}: {error.strerror}.") from None
            with suppress(OSError):
                path.parent.rmdir()
        counts.append(
            {"folder": str(shelf.folder), "unused": len(unused), "kept": len(listing) - len(unused)}
        )
        if not args.json:
            verb = "Would drop" if args.dry_run else "Dropped"
            print(f"{verb} {plural(len(unused), 'file')} of {len(listing):,} in {shelf.folder}.")
    if args.json:
        print(json.dumps(counts, indent=2))
    return 0


def _runs_in_use(settings: Settings, despite_skips: bool) -> Sequence[Run]:
    """pytest's last run, and every stored run of a command such as `judge`."""
    paths = stored_runs(settings.store)
    suites = [path for path in paths if read_run(path, header_only=True).source == "pytest"]
    last = [read_run(path) for path in suites[-1:]]
    if why := _why_partial(last[0]) if last else "there is no stored run of pytest":
        raise UsageError(f"Nothing was pruned, as {why}. Run the whole suite with plain `pytest` first.")
    if last[0].skipped and not despite_skips:
        raise UsageError(
            f"Nothing was pruned, as the last run was partial: it skipped {one_line(last[0].skipped)}. "
            "If no skipped test judges anything, add --despite-skips."
        )
    return [*last, *(read_run(path) for path in paths if path not in suites)]


def _why_partial(suite: Run) -> str | None:
    if why := suite.stopped or suite.partial:
        return f"the last run was partial: {why}"
    unfinished = [gap.test for gap in suite.issues]
    unfinished += (entry.test for entry in suite.entries if entry.error or entry.cut_short)
    if unfinished:
        return f"the last run was partial: {one_line(unfinished[0])} did not reach all of its verdicts"
    return None if suite.entries else "the last run judged nothing"


def _questions(stored: Run) -> Iterator[tuple[str, str]]:
    for _, verdict in stored.outputs():
        for result in verdict.checks.values():
            yield verdict.case.key, result.check.wording
            if result.check.wording == HALLUCINATED.wording:
                # Whether these are asked depends on thresholds and decisions, which may change back.
                yield from (
                    (verdict.case.key, c.wording) for c in sentence_checks(verdict.case.output).values()
                )


def _judges(stored: Run) -> Iterator[JudgeId]:
    results = (result for _, verdict in stored.outputs() for result in verdict.checks.values())
    return (each.judge for result in results for each in (result, result.first) if each and each.judge)

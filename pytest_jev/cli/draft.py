"""`pytest-jev draft`: adds rows to a golden set, with questions that an LLM writes about your documents."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_jev.casefiles.extend import GoldenFile
from pytest_jev.cli.common import add_settings
from pytest_jev.cli.inputs import JUDGING
from pytest_jev.cli.progress import progress_bar
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import Usage
from pytest_jev.core.errors import GATE_FAILS, INTERRUPTED, UsageError
from pytest_jev.core.text import one_line, plural
from pytest_jev.drafting.drafter import Drafter
from pytest_jev.drafting.passages import CONVERT, Passage, read_documents
from pytest_jev.drafting.prompts import INSTRUCTIONS
from pytest_jev.engine.engine import Engine
from pytest_jev.reports.summary import dollars

MAX_COUNT = 10_000
_CHARACTERS_PER_TOKEN = 4
_TOKENS_WRITTEN_FOR_A_DRAFT = 60
_TOKENS_OF_A_CHECK = 150


def add_draft_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "documents",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="Markdown, reStructuredText or text files, folders of them, or a JSON Lines file of chunks",
    )
    add("--to", required=True, type=Path, metavar="FILE", help="the golden set to make or extend")
    add("--count", type=int, default=30, metavar="N", help="how many rows to add (default: 30)")
    add("--dry-run", action="store_true", help="say what it would cost, and ask nothing")
    add_settings(parser, ("writer", *JUDGING, "max_cost"))


def run_draft(args: argparse.Namespace, settings: Settings) -> int:
    if not 1 <= args.count <= MAX_COUNT:
        raise UsageError(f"--count must be from 1 to {MAX_COUNT:,}, not {args.count}.")
    golden = GoldenFile(args.to)
    passages, left_out = read_documents(args.documents)
    engine = Engine(settings.replace(no_precedents=True), diagnose=False)
    drafter = Drafter(engine, passages, golden.rows, args.count)
    if left_out:
        _say(f"Not read: {one_line(', '.join(left_out), 300)}. {CONVERT} Name a file of chunks by itself.")
    _say(_plan(drafter, passages, args.count, settings))
    if args.dry_run:
        return 0

    saved = 0

    def save() -> None:
        nonlocal saved
        new, saved = drafter.rows[saved:], len(drafter.rows)
        if new:
            golden.add(new)

    try:
        with progress_bar(args.count, "Drafting", "row") as tick:
            drafter.run(tick, save)
    except KeyboardInterrupt:
        print(*_summary(drafter, args.to), sep="\n")
        return INTERRUPTED
    print(*_summary(drafter, args.to), *map(one_line, engine.notes), sep="\n")
    if len(drafter.rows) == args.count:
        return 0
    if drafter.is_at_ceiling:
        _say(f"Stopped at the cost ceiling of ${settings.max_cost:g}. Raise --max-cost to add the rest.")
        return GATE_FAILS
    if drafter.error is not None:
        raise drafter.error
    _say(
        f"Stopped short of {args.count:,} rows, as most drafts were dropped. "
        "Add documents, or try another --writer."
    )
    return GATE_FAILS


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _plan(drafter: Drafter, passages: Sequence[Passage], count: int, settings: Settings) -> str:
    """What will be asked of whom, and what that will cost if no draft is dropped."""
    tasks = drafter.first_tasks
    read = sum(len(INSTRUCTIONS) + len(task.prompt) for task in tasks) // _CHARACTERS_PER_TOKEN
    written = count * _TOKENS_WRITTEN_FOR_A_DRAFT
    checked = sum(task.drafts * drafter.characters_checked(task) for task in tasks) // _CHARACTERS_PER_TOKEN
    checked += count * _TOKENS_OF_A_CHECK
    judge_price = drafter.judge.traits.price or settings.price
    if settings.price is None or judge_price is None:
        cost = "at no known price: see --price and --max-cost"
    else:
        total = read * settings.price[0] + written * settings.price[1] + checked * judge_price[0]
        cost = f"which costs about {dollars(total / 1_000_000)}"
    files = plural(len({passage.file for passage in passages}), "file")
    return (
        f"Drafting {plural(count, 'row')} from {plural(len(passages), 'passage')} in {files} takes "
        f"{plural(len(tasks), 'request')} to {one_line(drafter.writer.name)}, "
        f"and {plural(count, 'check')} by {one_line(drafter.judge.who.model)}. "
        f"That is about {plural(read + written + checked, 'token')}, {cost}. "
        "Dropped drafts are replaced, which can take about three times as much."
    )


def _summary(drafter: Drafter, path: Path) -> Iterator[str]:
    tags = Counter(tag for row in drafter.rows for tag in row["tags"])
    kinds = f"{tags['two-passages']} with two passages, {tags['unanswerable']} expecting a refusal"
    yield f"Added {plural(len(drafter.rows), 'row')} to {path}" + (f": {kinds}." if drafter.rows else ".")
    if drafter.dropped:
        causes = "; ".join(f"{count} {why}" for why, count in drafter.dropped.most_common())
        yield f"Dropped {plural(drafter.dropped.total(), 'draft')}: {causes}."
    spent = Usage.total(drafter.usage.values())
    cost = "an unknown cost" if spent.unpriced else dollars(spent.cost)
    yield f"That took {plural(spent.requests, 'request')}, {plural(spent.tokens, 'token')} and {cost}."
    if drafter.rows:
        yield f"Next: read the rows, which a model wrote. Then: pytest-jev judge {path} --app MODULE:NAME"

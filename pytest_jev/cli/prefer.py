"""`pytest-jev compare --prefer`: puts the pairs of two runs to the judge."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from pytest_jev.cli.common import print_errors, show
from pytest_jev.cli.estimate import cost_by_size
from pytest_jev.cli.inputs import load_judge, require_one_judge
from pytest_jev.cli.progress import progress_bar
from pytest_jev.comparison.changes import Comparison
from pytest_jev.comparison.preference import Preference, contests_of, jobs_for, with_answers, with_decisions
from pytest_jev.config.options import SHARE
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import Usage
from pytest_jev.core.errors import GATE_FAILS, JUDGE_FAILS, JudgeError, StoreError, UsageError
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.arguments import Job
from pytest_jev.engine.engine import Engine
from pytest_jev.judges.traits import traits_of
from pytest_jev.reports.comparison import comparison_json, comparison_report
from pytest_jev.reports.preference import preference_blocks, preference_json
from pytest_jev.store.pairs import JudgedPairs, PairDecisions, save_pairs


def run_prefer(comparison: Comparison, args: argparse.Namespace, settings: Settings) -> int:
    claim = _claim(args.prefer)
    min_win_rate = _min_win_rate(args.min_win_rate)
    require_one_judge(args)
    a, b = comparison.a, comparison.b
    contests = contests_of(a.run, b.run, claim)
    name = args.judge or _model(settings)
    engine = _engine(settings, name)

    # What the user's judge prints must not end up inside the JSON.
    with redirect_stdout(sys.stderr):
        own_judge = load_judge(args.judge)[0] if args.judge else None
        jobs = jobs_for(contests, claim, None if args.judge else name, own_judge)
        print(_plan(jobs, name, settings), flush=True)
        if args.dry_run:
            return 0
        with progress_bar(len(jobs)) as tick:
            entries = engine.judge_all(jobs, lambda *_: tick())
    contests = with_answers(contests, entries)
    notes = list(engine.notes)
    try:
        asked = [each.pair for each in contests if each.settled_by == "judge" and each.outcome != "error"]
        save_pairs(settings.store, a.run, b.run, claim, JudgedPairs(asked, _judge_options(args)))
    except StoreError as error:
        notes.append(f"{error} These pairs cannot be reviewed.")

    preference = Preference(claim, with_decisions(contests, PairDecisions(settings.store)))
    spent = Usage.total(entry.verdict.spent for entry in entries if entry.verdict is not None)
    report = comparison_report(
        comparison, preference_blocks(preference, comparison, min_win_rate, spent, notes)
    )
    data = comparison_json(comparison) | {"preference": preference_json(preference, spent)}
    show(report, data, b.run, args, settings)
    if errors := [each.error for each in preference.contests if each.error and each.settled_by == "judge"]:
        print_errors(errors)
        return JUDGE_FAILS
    return 0 if min_win_rate is None or preference.reaches(min_win_rate) else GATE_FAILS


def _claim(text: str) -> str:
    claim = " ".join(text.split()).rstrip(".?")
    if not claim:
        raise UsageError('--prefer takes what the better reply does, as in --prefer "is more helpful".')
    return claim


def _min_win_rate(text: str | None) -> float | None:
    try:
        return None if text is None else SHARE.parse(text)
    except ValueError:
        raise UsageError(f"--min-win-rate must be {SHARE.expected}, not {text!r}.") from None


def _judge_options(args: argparse.Namespace) -> list[str]:
    """The options that chose the judge, so that the command which `review` suggests asks the same one."""
    # A URL may hold a password, so a placeholder stands for it.
    values = {
        "--model": args.model,
        "--escalate": args.escalate,
        "--judge": args.judge,
        "--url": args.url and "URL",
    }
    return [word for option, value in values.items() if value for word in (option, value)]


def _model(settings: Settings) -> str:
    """The configured judge or, if that is the local one, the one that it escalates to."""
    judges = Engine(settings).judges
    # A replay has no key with which to make a `Spec`, and starts no judge.
    first = judges.built_in(None).who.model if settings.answers == "replay" else judges.spec(None).model
    for model in filter(None, (first, settings.escalate)):
        if traits_of(model).compares_replies:
            return model
    raise JudgeError(
        "The local judge cannot answer which of two replies is better. Name a judge that can, "
        "as with --model llm:openai/NAME, --model llm:ollama/NAME or --model jev-latest."
    )


def _engine(settings: Settings, judge: str) -> Engine:
    if "concurrency" not in vars(settings) and traits_of(judge).kind == "remote":
        # A pair takes two requests, so this keeps as many pairs in flight as there would be cases.
        settings = settings.replace(concurrency=2 * settings.concurrency)
    engine = Engine(settings.replace(no_precedents=True), diagnose=False)
    # A recording of the run's own judge would make it the one that the test suite replays by default.
    engine.judges.model = None
    return engine


def _plan(jobs: Sequence[Job], judge: str, settings: Settings) -> str:
    """What will be asked of whom, and what that will cost."""
    orders = [order for job in jobs for order in job.parts]
    traits = traits_of(judge)
    # An LLM is shown the options of each question in both orders too.
    requests = orders * 2 if traits.pays_for_each_check else orders
    cost = cost_by_size(requests, settings.price or traits.price)
    return (
        f"Comparing {plural(len(jobs), 'pair')} in both orders takes up to "
        f"{plural(len(requests), 'request')} to {one_line(judge)}. {cost}"
    )

"""`pytest-jev plant`: puts faults into the cases that passed, to see whether the suite would notice."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from pytest_jev.calibration.faults import ROLES
from pytest_jev.calibration.plant import (
    PlantedFault,
    first_judge,
    good_verdicts,
    jobs_for,
    plant,
    plant_result,
    planted_answers,
    roles_of,
)
from pytest_jev.cli.common import add_runs, add_settings, own_outputs, print_errors, show
from pytest_jev.cli.estimate import cost_by_size
from pytest_jev.cli.inputs import JUDGING, load_judge, require_one_judge
from pytest_jev.cli.progress import progress_bar
from pytest_jev.config.options import SHARE
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId, Usage
from pytest_jev.core.errors import GATE_FAILS, JUDGE_FAILS, StoreError, UsageError, suggest
from pytest_jev.core.run import Run, merge
from pytest_jev.core.text import one_line, plural
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import Job
from pytest_jev.engine.engine import Engine
from pytest_jev.judges.traits import FREE, traits_of
from pytest_jev.reports.document import Document
from pytest_jev.reports.json_export import json_for_logs
from pytest_jev.reports.planted import fault_card, fault_json, plant_json, plant_report
from pytest_jev.reports.summary import dollars
from pytest_jev.store.planted import PlantedStore
from pytest_jev.store.runs import load_runs


def add_plant_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument(
        "--min-caught", metavar="R", help="exit with 1 if a smaller share of the faults is caught"
    )
    parser.add_argument(
        "--per-kind", type=int, default=200, metavar="N", help="the most faults of each kind (default: 200)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed plants other faults")
    parser.add_argument(
        "--like",
        action="append",
        default=[],
        metavar="CHECK=DEFAULT",
        help="treat your check like a default one, as in grounded=hallucinated, or =none (repeatable)",
    )
    parser.add_argument("--judge", metavar="MODULE:NAME", help="your own judge, if it judged the run")
    parser.add_argument(
        "--dry-run", action="store_true", help="show the faults and the cost, and judge nothing"
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="list every missed fault")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_settings(parser, (*JUDGING, "max_cost", "html", "markdown"))


def run_plant(args: argparse.Namespace, settings: Settings) -> int:
    min_caught = _min_caught(args.min_caught)
    if args.per_kind < 1:
        raise UsageError(f"--per-kind must be 1 or more, not {args.per_kind}.")
    require_one_judge(args)
    settings = own_outputs(args, settings, args.runs)
    planted = PlantedStore(settings.store)
    # Each run is read by itself, because another text of the same id is another case to plant in.
    runs = [load_runs(settings.store, [path]) for path in args.runs] or [load_runs(settings.store)]
    good = good_verdicts(runs)
    if not good:
        raise UsageError(
            "No case passed, so there is nothing to plant a fault in. Decide some first: pytest-jev review"
        )
    roles = roles_of(good, _given_roles(args.like, good))
    faults = plant(good, roles, per_kind=args.per_kind, seed=args.seed)
    notes = _notes(roles, faults)
    if not faults:
        raise UsageError(" ".join(["No fault could be planted.", *notes]))

    own_judge = load_judge(args.judge)[0] if args.judge else None

    def choose(judge: JudgeId) -> tuple[str | None, Any]:
        if own_judge is not None or args.model:
            return args.model, own_judge
        if traits_of(judge).is_custom and not args.dry_run:
            raise UsageError(f"Your own {judge.model} judged this run. Name it with --judge MODULE:NAME.")
        return judge.model, None

    jobs = jobs_for(faults, choose)
    print(_plan(faults, jobs, runs, args.judge or args.model, settings), file=sys.stderr, flush=True)
    if args.dry_run:
        listing = Document("Planted faults", [*map(fault_card, faults), *notes])
        print(json_for_logs(list(map(fault_json, faults)), 2) if args.json else listing.text())
        return 0

    engine = Engine(settings, diagnose=False)
    with progress_bar(len(jobs)) as tick:
        entries = engine.judge_all(jobs, lambda *_: tick())
    result = plant_result(faults, entries)
    if result.errors:
        print_errors(result.errors)
        if not result.judged:
            return JUDGE_FAILS
    else:
        try:
            planted.save(planted_answers(faults, entries))
        except StoreError as error:
            notes.append(f"{error} `calibrate` will not show these faults.")

    report = plant_report(result, min_caught, [*notes, *engine.notes])
    show(report, plant_json(result), merge(runs), args, settings)
    if result.errors:
        return JUDGE_FAILS
    return 0 if min_caught is None or result.catches(min_caught) else GATE_FAILS


def _min_caught(text: str | None) -> float | None:
    try:
        return None if text is None else SHARE.parse(text)
    except ValueError:
        raise UsageError(f"--min-caught must be {SHARE.expected}, not {text!r}.") from None


def _given_roles(pairs: Sequence[str], verdicts: Sequence[Verdict]) -> dict[str, str | None]:
    names = {name for verdict in verdicts for name in verdict.checks}
    roles: dict[str, str | None] = {}
    for pair in pairs:
        name, _, role = pair.rpartition("=")
        if not name or role not in (*ROLES, "none"):
            raise UsageError(
                f"--like takes CHECK=DEFAULT, where DEFAULT is {', '.join(ROLES)} or none, not {pair!r}."
            )
        if name not in names:
            raise UsageError(
                f"--like names {name!r}, which no passing case has. {suggest(name, sorted(names))}"
            )
        roles[name] = None if role == "none" else role
    return roles


def _notes(roles: Mapping[tuple[str, str], str | None], faults: Sequence[PlantedFault]) -> list[str]:
    """Says which checks were taken to be like a default one, and which got no fault."""
    notes = []
    guessed = sorted({f"{name} like {role}" for (name, _), role in roles.items() if role and role != name})
    if guessed:
        notes.append(
            f"These are treated like default checks: {one_line(', '.join(guessed), 400)}. See --like."
        )
    tested = {name for fault in faults for name in fault.checks}
    with_role = {name for (name, _), role in roles.items() if role}
    untested = one_line(", ".join(sorted(with_role - tested)), 400)
    if untested:
        notes.append(f"No kind of fault fits the text or the language of the cases for: {untested}.")
    without_role = sorted({name for name, _ in roles} - with_role)
    if without_role:
        notes.append(
            f"No kind of fault is meant for: {one_line(', '.join(without_role), 400)}. "
            "If one does the work of a default check, say so, as in --like grounded=hallucinated."
        )
    return notes


def _plan(
    faults: Sequence[PlantedFault],
    jobs: Sequence[Job],
    runs: Sequence[Run],
    other_judge: str | None,
    settings: Settings,
) -> str:
    """What will be asked of whom, and what that will cost."""
    judges = {first_judge(fault.original) for fault in faults}
    models = [other_judge] if other_judge else [judge.model for judge in judges]
    spent = Usage.total(usage for run in runs for usage in run.usage().values())
    prices = {traits_of(model).price for model in models}
    if prices == {FREE}:
        cost = "That is free."
    elif spent.cost and not other_judge:
        cost = f"Going by the run, that costs about {dollars(spent.cost / spent.requests * len(jobs))}."
    else:
        cost = cost_by_size(jobs, settings.price or (prices.pop() if len(prices) == 1 else None))
    names = other_judge or ", ".join(sorted({judge.name for judge in judges}))
    originals = len({fault.original.case.key for fault in faults})
    return (
        f"Planting {plural(len(faults), 'fault')} in {plural(originals, 'case')} takes up to "
        f"{plural(len(jobs), 'request')} to {one_line(names)}. {cost}"
    )

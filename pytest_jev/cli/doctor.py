"""`pytest-jev doctor`: checks a project's judges and its store."""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from pytest_jev.batteries.answer import HALLUCINATED
from pytest_jev.batteries.apps import RAG
from pytest_jev.cli.common import add_settings
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import Usage
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Explain
from pytest_jev.core.errors import JUDGE_FAILS, WRONG_USAGE, JevError, JudgeError, StoreError
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Steps, Work
from pytest_jev.engine.recorded_judge import RecordedJudge
from pytest_jev.engine.window import run_all
from pytest_jev.judges import hosts
from pytest_jev.judges.http_errors import ASK_DOCTOR
from pytest_jev.judges.probes import advice_from_server
from pytest_jev.judges.specs import DEFAULT_MODEL, Specs
from pytest_jev.reports.summary import dollars
from pytest_jev.store import files
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.recordings import Recordings
from pytest_jev.store.runs import read_run, stored_runs
from pytest_jev.store.thresholds import ThresholdStore

_Name = TypeVar("_Name")
_Result = TypeVar("_Result")
_MOST_FILES_NAMED = 5

_SAMPLE_REPLY = "Your refund reaches your card within 5 business days of the parcel arriving."
_SAMPLE_PASSAGES = [
    "Refunds reach your card within 5 business days of the parcel arriving at our warehouse.",
    "You can return any unused item within 30 days. Print the prepaid label from your order page.",
    "Standard delivery takes 3 to 5 business days. Express delivery costs $9 and takes two days.",
    "Gift cards never expire. They cannot be exchanged for cash or used to buy other gift cards.",
    "Our support team answers from Monday to Friday, between 9 am and 5 pm, by chat and by email.",
]
_SAMPLE = {"input": "When do I get my refund?", "context": _SAMPLE_PASSAGES, "battery": RAG}


class Finding(NamedTuple):
    check: str
    ok: bool
    detail: str


def add_doctor_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    add_settings(
        parser,
        (
            "model",
            "escalate",
            "answers",
            "timeout",
            "local_folder",
            "price",
            "headers",
            "url",
            "extra_body",
            "writer",
        ),
    )


def run_doctor(args: argparse.Namespace, settings: Settings) -> int:
    """Finds out why there is no verdict, by giving each judge one real case."""
    findings = []
    code = 0
    for name, examine in _examinations(settings):
        try:
            finding = Finding(name, True, examine())
        except JevError as error:
            finding = Finding(name, False, str(error))
            code = max(code, JUDGE_FAILS if isinstance(error, JudgeError) else WRONG_USAGE)
        findings.append(finding)
        if not args.json:
            status = "ok" if finding.ok else "FAILS"
            print(f"{status:<5}  {name:<12}  {one_line(finding.detail, 2000)}", flush=True)
    if args.json:
        print(json.dumps([finding._asdict() for finding in findings], indent=2))
    return code


def _examinations(settings: Settings) -> Iterator[tuple[str, Callable[[], str]]]:
    """Each examination describes what it found, or raises a JevError."""
    yield "project", lambda: f"{settings.root}; answers: {settings.answers}"
    yield "key", lambda: _keys(settings)
    yield "judge", lambda: _judge(settings, None)
    if settings.escalate:
        yield "second judge", lambda: _judge(settings, settings.escalate)
    if settings.writer:
        yield "writer", lambda: _writer(settings)
    yield "recordings", lambda: _recordings(settings)
    yield "decisions", lambda: _decisions(settings)
    yield "thresholds", lambda: _thresholds(settings)
    yield "runs", lambda: _runs(settings)


def _keys(settings: Settings) -> str:
    """Which keys the judges have. If no LLM is in use, it says how to use one that is set up."""
    specs = Specs(settings, os.environ)
    models = filter(None, [specs.model or DEFAULT_MODEL, settings.escalate, settings.writer])
    servers = dict.fromkeys(map(specs.server_of, models))
    found = []
    for server in servers:
        name = server.key_variable(os.environ)
        found.append(f"{name} is set" if _is_set(name) else f"{' or '.join(server.key_variables)} is not set")
    if all(server.provider == hosts.TYPESAFE for server in servers) and not _is_set("TYPESAFE_API_KEY"):
        for provider in hosts.LLM_PROVIDERS.values():
            names = [name for name in (provider.url_variable, *provider.key_variables) if _is_set(name)]
            if names:
                found.append(f"{names[0]} is set, so --jev-model llm:{provider.name}/MODEL could judge")
    return "; ".join(found)


def _is_set(name: str) -> bool:
    return hosts.variable(os.environ, name) is not None


def _judge(settings: Settings, model: str | None) -> str:
    """Asserts on a sample as a test would, so that the host gets every kind of request that a run sends."""
    if settings.answers == "replay":
        return f"replays {Engine(settings).judges.built_in(model).who}; nothing was asked"
    # The first judge must not pass its question on. The second is examined as the settings name it.
    engine = Engine(settings.replace(answers="fresh", escalate=model), diagnose=False)
    # A case with no id has no precedents, so a damaged decision is not blamed on the judge.
    job = make_job(_SAMPLE_REPLY, {**_SAMPLE, "model": model}, "", asserted=True)
    began = time.monotonic()
    verdict = _finish(engine.steps(job), engine, model)
    seconds = time.monotonic() - began
    result = verdict.checks["hallucinated"]
    if verdict.abstained:
        raise JudgeError(f"{result.judge} gave no answer to a simple case: {result.reason}.")

    found = [f"{result.judge} answered in {seconds:.2f} s"]
    judge = engine.judges.built_in(model)
    if any(each.raw_answer and each.raw_answer.stated for each in verdict.checks.values()):
        found.append("it gives no logprobs, so its probabilities are only stated")
    elif judge.traits.writes_text:
        found.append("its probabilities are read from logprobs")
    found.append(_cost_of_case(verdict.spent))
    if not result.judge or not result.judge.version:
        found.append("it names no version, so its answers are not cached")
    if verdict.status != "pass":
        found.append("it did not pass a correct reply, so try it with `pytest-jev plant`")
    if judge.traits.writes_text:
        found.append(_reasons(judge, job.case))
    return "; ".join(found)


def _cost_of_case(spent: Usage) -> str:
    words = sum(len(passage.split()) for passage in _SAMPLE_PASSAGES)
    size = f"a RAG case with {words} words of context took {plural(spent.requests, 'request')}"
    size += f" and {plural(spent.tokens, 'token')}"
    if spent.unpriced:
        return f"its cost is unknown without --jev-price, but {size}"
    if not spent.cost:
        return f"{size}, at no cost"
    return f"{size}, which costs {dollars(spent.cost)}, or {dollars(1000 * spent.cost)} for 1,000 such cases"


def _reasons(judge: RecordedJudge, case: Case) -> str:
    """A failure's reason is asked for in another way than a verdict, and changes none."""

    def steps() -> Steps[bool]:
        return (yield from judge.explain(case, Explain(HALLUCINATED, "true"), {})) is not None

    work = Work(steps())
    run_all([work])
    return "it gives reasons" if work.result else f"it gives no reasons. {work.error or ''}".rstrip(". ")


def _writer(settings: Settings) -> str:
    engine = Engine(settings if settings.answers == "replay" else settings.replace(answers="fresh"))
    writer = engine.judges.writer()
    if settings.answers == "replay":
        return f"replays {writer.name}; nothing was asked"
    text = _finish(writer.write("You write one short line.", "Greet a customer.", {}), engine, writer.name)
    return f"{writer.name} wrote: {one_line(text, 60)}"


def _finish(steps: Steps[_Result], engine: Engine, model: str | None) -> _Result:
    """The result of the steps. If they fail, the error also says what the model's server seems to be."""
    work = Work(steps)
    run_all([work])
    if work.result is not None:
        return work.result
    error = work.error or JudgeError("There was no answer.")
    with suppress(JevError):
        advice = advice_from_server(engine.judges.spec(model))
        error.args = (str(error).replace(ASK_DOCTOR, "").rstrip() + (f" {advice}" if advice else ""),)
    raise error


def _recordings(settings: Settings) -> str:
    recordings = Recordings(settings.store)
    paths = recordings.stored_files()
    _read_all(files.read_lines, paths)
    if paths and _is_ignored(settings, "answers"):
        raise StoreError(
            "git ignores .jev/answers, so a replay elsewhere will miss. Take it out of .gitignore."
        )
    judges = ", ".join(dict.fromkeys(map(str, recordings.judges())))
    return f"{plural(len(paths), 'file')} in .jev/answers" + (f", from {judges}" if judges else "")


def _decisions(settings: Settings) -> str:
    decisions = Decisions(settings.store)
    keys = files.keys_in(decisions.folder, ".json")
    _read_all(decisions.find, keys)
    _read_all(LabelledTexts, [settings.store])
    if keys and _is_ignored(settings, "decisions"):
        raise StoreError(
            "git ignores .jev/decisions, so they settle no run elsewhere. Take it out of .gitignore."
        )
    return plural(len(keys), "decided case")


def _thresholds(settings: Settings) -> str:
    entries = ThresholdStore(settings.store).entries
    return ", ".join(f"{entry.check} for {entry.version}" for entry in entries) or "none calibrated yet"


def _runs(settings: Settings) -> str:
    paths = stored_runs(settings.store)
    _read_all(read_run, paths[-1:])
    folder = next(each for each in (settings.store / "runs", settings.store, settings.root) if each.exists())
    if not os.access(folder, os.W_OK):
        raise StoreError(f"{folder} is read-only, so runs cannot be kept.")
    return f"{len(paths)} stored"


def _read_all(read: Callable[[_Name], object], names: Iterable[_Name]) -> None:
    """Raises one error that names the damaged files."""
    errors = []
    for name in names:
        try:
            read(name)
        except JevError as error:
            errors.append(str(error))
    if len(errors) > _MOST_FILES_NAMED:
        errors[_MOST_FILES_NAMED:] = [f"And {len(errors) - _MOST_FILES_NAMED} more."]
    if errors:
        raise StoreError(" ".join(errors))


def _is_ignored(settings: Settings, folder: str) -> bool:
    command = ["git", "check-ignore", "--quiet", "--no-index", f".jev/{folder}/"]
    try:
        return subprocess.run(command, cwd=settings.root, capture_output=True).returncode == 0
    except OSError:
        return False

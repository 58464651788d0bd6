"""Groups failures by signature, and asks the judge once for each group."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from pytest_jev.batteries.triage import TRIAGE
from pytest_jev.core.run import Entry
from pytest_jev.core.text import one_line
from pytest_jev.engine.arguments import Job, make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.reports.triage import Group
from pytest_jev.triage.excerpt import plain, telling
from pytest_jev.triage.failure import Failure
from pytest_jev.triage.secrets import Secrets
from pytest_jev.triage.signature import narrowed, signature


def grouped(failures: Iterable[Failure], secrets: Secrets) -> list[Group]:
    """The largest first. A test that passed on a rerun is no failure, but shows that its group is flaky."""
    groups: dict[str, Group] = {}
    for failure in failures:
        test, told = secrets.name(plain(failure.test)), telling(failure, secrets)
        text = signature(test, told)
        group = groups.get(text) or groups.setdefault(text, Group(text))
        if failure.recovered:
            group.recovered.append(test)
            continue
        if not group.tests:
            place = [f"at {told.place}"] if told.place.file else []
            logged = (f"logged: {line}" for line in told.logged)
            group.example = list(map(narrowed, (*told.said, *place, *logged)))
        group.tests.append(test)
    failing = (group for group in groups.values() if group.tests)
    return sorted(failing, key=lambda group: (-len(group.tests), group.signature))


def classify(groups: list[Group], engine: Engine, add: Callable[[Entry], object]) -> None:
    """Gives each group its entry, and `add` each entry as it comes."""

    def keep(position: int, entry: Entry) -> None:
        entry.test, entry.asserted = groups[position].tests[0], False
        groups[position].entry = entry
        add(entry)

    engine.judge_all(map(_job, groups), keep)


def _job(group: Group) -> Job:
    job = make_job(group.signature, {"battery": TRIAGE, "tags": TRIAGE.name}, "")
    name = one_line(group.signature.partition("\n")[0], 80)
    return job._replace(case=replace(job.case, id=f"{name} ({job.case.key[:6]})"))

"""Puts the app's time and usage on the cases of a job."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import fsum
from statistics import fmean

from pytest_jev.core.case import AppUsage
from pytest_jev.engine.arguments import Job
from pytest_jev.golden.app import Output

_Measures = tuple[float | None, AppUsage | None]
"""A latency and a usage."""


def measured(job: Job, output: Output) -> Job:
    return job._replace(case=replace(job.case, latency=output.seconds))


def with_sum(job: Job, turns: Sequence[Output]) -> Job:
    """A conversation takes as long, and spends as much, as all of its turns."""
    return _with_total(job, [(turn.seconds, turn.result.usage) for turn in turns], fsum)


def with_mean(job: Job) -> Job:
    """A job of samples takes as long, and spends as much, as one sample does on average."""
    return _with_total(job, [(part.case.latency, part.case.app_usage) for part in job.parts], fmean)


def _with_total(job: Job, parts: Sequence[_Measures], total: Callable[[list[float]], float]) -> Job:
    def of_all(figures: Sequence[float | None]) -> float | None:
        """A figure that any part lacks is unknown for the whole."""
        known = [figure for figure in figures if figure is not None]
        return round(total(known), 9) if len(known) == len(figures) else None

    latency = of_all([latency for latency, _ in parts])
    usage = AppUsage(*map(of_all, zip(*(usage or AppUsage() for _, usage in parts), strict=True)))
    return job._replace(
        case=replace(job.case, latency=latency, app_usage=None if usage == AppUsage() else usage)
    )

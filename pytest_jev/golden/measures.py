"""Puts the app's time and usage on the cases of a job."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import fsum

from pytest_jev.core.case import AppUsage
from pytest_jev.engine.arguments import Job
from pytest_jev.golden.app import Output


def measured(job: Job, output: Output) -> Job:
    return job._replace(case=replace(job.case, latency=output.seconds))


def with_mean(job: Job) -> Job:
    """A job of samples takes as long, and spends as much, as one sample does on average."""
    return _with_total(job, job.parts, lambda figures: fsum(figures) / len(figures))


def _with_total(job: Job, parts: Sequence[Job], total: Callable[[list[float]], float]) -> Job:
    def of_all(figures: Sequence[float | None]) -> float | None:
        """A figure that any part lacks is unknown for the whole."""
        known = [figure for figure in figures if figure is not None]
        return round(total(known), 9) if len(known) == len(figures) else None

    usages = [part.case.app_usage or AppUsage() for part in parts]
    usage = AppUsage(*map(of_all, zip(*usages, strict=True)))
    latency = of_all([part.case.latency for part in parts])
    return job._replace(
        case=replace(job.case, latency=latency, app_usage=None if usage == AppUsage() else usage)
    )

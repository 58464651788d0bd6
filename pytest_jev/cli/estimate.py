"""What a command's requests will cost, before it sends any."""

from collections.abc import Sequence

from pytest_jev.core.text import plural, to_json
from pytest_jev.engine.arguments import Job
from pytest_jev.judges.traits import Price
from pytest_jev.reports.summary import dollars

_CHARACTERS_PER_TOKEN = 4


def cost_by_size(jobs: Sequence[Job], price: Price | None) -> str:
    """An estimate from the length of the texts, as a sentence. `price` is for a million tokens."""
    requests = ([job.case.state, *(check.question for check in job.battery.checks.values())] for job in jobs)
    tokens = sum(len(to_json(request)) for request in requests) // _CHARACTERS_PER_TOKEN
    if price is None:
        return f"They hold about {plural(tokens, 'token')}, at no known price: see --price and --max-cost."
    return f"Their text alone, about {plural(tokens, 'token')}, costs {dollars(tokens * price[0] / 1e6)}."

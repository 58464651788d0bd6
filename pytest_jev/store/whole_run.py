"""A run that is already complete, such as one merged from shards, as the lines of a stored run."""

from collections.abc import Iterator
from dataclasses import fields

from pytest_jev.core.run import Run
from pytest_jev.core.text import to_json
from pytest_jev.store.files import FORMAT
from pytest_jev.store.lines import Encoder


def run_lines(run: Run) -> Iterator[str]:
    header = {name: getattr(run, name) for name in ("started", "source", "gates", "shadow")}
    yield to_json({"format": FORMAT, "kind": "run", **header}) + "\n"
    encoder = Encoder()
    for entry in run.entries:
        yield from (f"{line}\n" for line in encoder.lines(entry))
    end = {
        each.name: getattr(run, each.name) for each in fields(run) if each.name not in (*header, "entries")
    }
    yield to_json({"kind": "end", **end}) + "\n"

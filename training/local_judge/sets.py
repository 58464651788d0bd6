"""The labelled sets, and the part of each that is never fitted on."""

import json
from hashlib import sha256
from pathlib import Path

from scenarios import read_rows

OWN = Path(__file__).with_name("data")
FIELDS = ("input", "context", "reference", "output")
FOREIGN_BRIEFS = (
    "chinese",
    "asian-languages",
    "european-languages",
    "long-asian",
    "long-european",
    "held-out-languages",
)


def is_held_out(row):
    """Two groups in five, by hash, unless the row says which side it is on."""
    if "held_out" in row:
        return row["held_out"]
    return sha256(str(row.get("group") or row["id"]).encode()).digest()[0] % 5 < 2


def load(path, held_out, limit=None):
    """One side of a file's split, or with None both, in an order that depends on the ids alone."""
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    rows = [row for row in rows if row.get("labels") and held_out in (None, is_held_out(row))]
    return shuffled(rows)[:limit]


def scenario_rows(held_out, foreign):
    """The rows of the briefs that are held out or not, in English or in other languages."""
    return [
        row
        for path in sorted(OWN.glob("scenarios/*.yaml"))
        if path.stem.startswith("held-out") == held_out and (path.stem in FOREIGN_BRIEFS) == foreign
        for row in read_rows(path)
    ]


def balanced(rows, count):
    """Up to `count` rows, half of them hallucinated."""
    sides = ([row for row in rows if row["labels"]["hallucinated"] == label] for label in (True, False))
    return [row for side in sides for row in side[: count // 2]]


def shuffled(rows):
    return sorted(rows, key=lambda row: sha256(row["id"].encode()).digest())


def fields(row):
    return {name: row[name] for name in FIELDS if row.get(name) is not None}

"""The labelled sets, and the groups of each that are never fitted on."""

import json
from hashlib import sha256
from pathlib import Path

OWN = Path(__file__).with_name("data")
FIELDS = ("input", "context", "reference", "output")


def is_held_out(row):
    """Two groups in five, by hash, unless the row says which side it is on."""
    if "held_out" in row:
        return row["held_out"]
    return sha256(str(row.get("group") or row["id"]).encode()).digest()[0] % 5 < 2


def load(path, held_out, limit=None):
    """One side of a file's split, in an order that depends on the ids alone."""
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    rows = [row for row in rows if row.get("labels") and is_held_out(row) == held_out]
    return sorted(rows, key=lambda row: sha256(row["id"].encode()).digest())[:limit]


def fields(row):
    return {name: row[name] for name in FIELDS if row.get(name) is not None}

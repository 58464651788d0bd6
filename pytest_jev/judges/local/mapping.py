"""The fitted step from signals to a probability. benchmarks/local_judge/fit.py writes mapping.json."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("mapping.json")
Signals = Mapping[str, float]


@cache
def fitted() -> dict[str, Any]:
    return dict(json.loads(FILE.read_bytes()))


def probability(name: str, signals: Signals) -> float:
    weights = fitted()[name]
    return sigmoid(weights["bias"] + sum(weights[signal] * value for signal, value in signals.items()))


def sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def logit(p: float) -> float:
    p = min(max(p, 1e-6), 1 - 1e-6)
    return math.log(p / (1 - p))

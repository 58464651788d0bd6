"""The fitted step from signals to a probability. benchmarks/local_judge/fit.py writes mapping.json."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

FILE = Path(__file__).with_name("mapping.json")
Signals = Mapping[str, Any]
"""By name, a number or a vector of the model's state."""


@cache
def fitted() -> dict[str, Any]:
    return dict(json.loads(FILE.read_bytes()))


def probability(name: str, signals: Signals) -> float:
    weights = fitted()[name]
    return sigmoid(
        weights["bias"] + sum(float(np.dot(weights[key], value)) for key, value in signals.items())
    )


def sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def logit(p: float) -> float:
    p = min(max(p, 1e-6), 1 - 1e-6)
    return math.log(p / (1 - p))

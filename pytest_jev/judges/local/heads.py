"""The small networks that turn features into probabilities. benchmarks/local_judge/fit.py fits them."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pytest_jev.judges.local.encoder import Floats


class Head(NamedTuple):
    """Scores rows of features, such as tokens or sentences. A text has a trait if any of its rows does."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats
    scale: Floats
    """The slope and offset that put the default thresholds where the error limits were met."""

    def scores(self, rows: Floats) -> Floats:
        hidden = np.maximum(rows @ self.hidden + self.hidden_bias, 0)
        return np.asarray(hidden @ self.output + self.output_bias)

    def pooled(self, scores: Floats) -> float:
        slope, offset = self.scale
        return sigmoid(float(slope * np.logaddexp.reduce(scores) + offset))

    def probability(self, rows: Floats) -> float:
        return self.pooled(self.scores(rows))


def file_of(model_name: str) -> Path:
    return Path(__file__).with_name(f"{model_name}.npz")


def load(model_name: str) -> dict[str, Head]:
    with np.load(file_of(model_name)) as stored:
        names = {key.partition(".")[0] for key in stored}
        return {
            name: Head(*(stored[f"{name}.{part}"].astype(np.float32) for part in Head._fields))
            for name in names
        }


def sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def logit(p: float) -> float:
    p = min(max(p, 1e-6), 1 - 1e-6)
    return math.log(p / (1 - p))

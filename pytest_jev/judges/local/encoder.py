"""Runs a converted model on a pair of texts."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import one_line

Floats = NDArray[np.float32]

_START = 1
_END = 2
UNKNOWN = 3


class Encoded(NamedTuple):
    """The states have one row for each token and one column for each of the model's kept layers."""

    entailment: float
    """The published classifier's logit that the second text follows from the first."""
    start: Floats
    """The states of the start token, which stands for the pair as a whole."""
    first: Floats
    second: Floats


class Encoder:
    def __init__(self, folder: Path) -> None:
        self.tokens_read = 0
        self._folder = folder
        with _loading(folder):
            self._config = json.loads((folder / "config.json").read_bytes())
            self._words = np.load(folder / "word.npy", mmap_mode="r")
            self._encode = _tokenizer(folder / "tokenizer.json")

    def tokens(self, text: str) -> list[int]:
        # The vocabulary has "[SEP]" as a word, which a user's text must not bring in.
        return [max(token, UNKNOWN) for token in self._encode(text).ids]

    def embeddings(self, tokens: Sequence[int]) -> Floats:
        return np.asarray(self._words[list(tokens)], np.float32)

    def read(self, first: Sequence[int], second: Sequence[int]) -> Encoded:
        entailment, states = self.run([_START, *first, _END, *second, _END])
        return Encoded(entailment, states[0], states[1 : len(first) + 1], states[len(first) + 2 : -1])

    def run(self, tokens: list[int]) -> tuple[float, Floats]:
        self.tokens_read += len(tokens)
        inputs = {"embedded": self.embeddings(tokens), **self._distances(len(tokens))}
        [logits], *states = self._session.run(None, inputs)
        return float(logits[0] - np.logaddexp.reduce(logits[1:])), np.stack(states, axis=1)

    @cached_property
    def _session(self) -> Any:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _threads()
        # Idle threads would otherwise spin, and take the CPU from the tests.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.enable_mem_pattern = False
        with _loading(self._folder):
            return onnxruntime.InferenceSession(
                self._folder / "graph.onnx", options, ["CPUExecutionProvider"]
            )

    def _distances(self, length: int) -> dict[str, NDArray[Any]]:
        """DeBERTa's buckets of distance, which are exact for near tokens and logarithmic for far ones."""
        span = self._config["position_buckets"]
        near = span // 2
        apart = np.arange(1 - length, length)
        farthest = (self._config["max_position_embeddings"] - 1) / near
        far = np.ceil(np.log(np.maximum(abs(apart), 1) / near) / np.log(farthest) * (near - 1)) + near
        buckets = np.where(abs(apart) <= near, apart, np.sign(apart) * far) + span
        buckets = np.clip(buckets, 0, 2 * span - 1).astype(np.int32)
        positions = np.arange(length)
        distance = (buckets - buckets[0])[positions[:, None] - positions + length - 1]
        each_head = (self._config["num_attention_heads"], 1, 1)
        return {
            "distance": np.tile(distance, each_head),
            "distance_back": np.tile(distance.T, each_head),
            "lowest": np.array([buckets[0]], np.int64),
            "highest": np.array([buckets[-1] + 1], np.int64),
        }


@contextmanager
def _loading(folder: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise JudgeError(
            f"The local model cannot be loaded: {one_line(repr(error))}. "
            f"Delete its converted copy, {folder}, and it will be made again."
        ) from None


def _tokenizer(file: Path) -> Any:
    """A function that encodes a text whole, with the API of tokenizers 1 or of 0.2x."""
    tokenizer: Any = Tokenizer.from_file(str(file))
    if hasattr(tokenizer, "compile"):
        compiled = tokenizer.compile()
        return lambda text: compiled.encode(
            text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        )
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return lambda text: tokenizer.encode(text, add_special_tokens=False)


def _threads() -> int:
    """OMP_NUM_THREADS if it is set. ONNX Runtime's own count ignores a container's share of the cores."""
    wanted = os.environ.get("OMP_NUM_THREADS", "")
    if wanted.isdecimal():
        return int(wanted)
    return min(len(os.sched_getaffinity(0)), 8) if hasattr(os, "sched_getaffinity") else 0

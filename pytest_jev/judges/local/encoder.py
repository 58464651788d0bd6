"""Run a converted model on a text and the statements that are made about it."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

LIMIT = 512
"""The most tokens of a text and one statement that either model was trained on."""


class Entailment(NamedTuple):
    logit: float
    text_state: NDArray[np.float32]
    """The mean state of the text's tokens."""
    statement_state: NDArray[np.float32]


class _Encoder:
    def __init__(self, folder: Path) -> None:
        self.tokens_read = 0
        self._known: dict[str, bool] = {}
        self._config = json.loads((folder / "config.json").read_bytes())
        self._tables = {file.stem: np.load(file, mmap_mode="r") for file in folder.glob("*.npy")}
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._start, self._end = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _threads()
        # Idle threads would otherwise spin, and take the CPU from the tests.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(folder / "graph.onnx", options, ["CPUExecutionProvider"])

    def encode(self, text: str) -> list[int]:
        # A "[SEP]" in a user's text stays text.
        encoding = self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        )
        return list(encoding.ids)

    def knows(self, word: str) -> bool:
        """Whether the vocabulary has the word, or its root and an ending."""
        if word not in self._known:
            self._known[word] = len(self.encode(word)) <= 1 + (len(word) > 7)
        return self._known[word]

    def _run(self, inputs: dict[str, NDArray[Any]]) -> Any:
        self.tokens_read += len(inputs["embedded"])
        return self._session.run(None, inputs)


class Entailer(_Encoder):
    def read(self, text: str, statements: Sequence[str]) -> list[Entailment]:
        """How well each statement follows from the text, for the price of reading the text once.

        Each statement has its own start token, sits right after the text, and sees only the text and
        itself. With one statement, that is exactly the published model.
        """
        ids = [*self.encode(text), self._end]
        shared = len(ids)
        positions, owners, readers = list(range(1, shared + 1)), [0] * shared, []
        for number, statement in enumerate(statements, 1):
            own = [self._start, *self.encode(statement), self._end]
            if shared + len(own) > LIMIT:
                raise TooLongError
            readers.append(len(ids))
            ids += own
            positions += [0, *range(shared + 1, shared + len(own))]
            owners += [number] * len(own)
        owner = np.array(owners)
        visible = (owner[:, None] == owner) | (owner == 0) | (owner[:, None] == 0)
        logits, states = self._run(
            {
                "embedded": self._tables["word"][ids].astype(np.float32),
                "mask": np.where(visible, np.float32(0), np.float32(-1e4)),
                "readers": np.array(readers, np.int64),
                **self._distances(np.array(positions)),
            }
        )
        text_state = states[: max(shared - 1, 1)].mean(0)
        return [
            Entailment(float(yes - no), text_state, states[owner == number].mean(0))
            for number, (yes, no) in enumerate(logits, 1)
        ]

    def _distances(self, positions: NDArray[np.int64]) -> dict[str, NDArray[np.int64]]:
        """DeBERTa's buckets: exact for near tokens, logarithmic for far ones."""
        span = self._config["position_buckets"]
        near = span // 2
        apart = positions[:, None] - positions
        far = (
            np.ceil(np.log(np.maximum(abs(apart), 1) / near) / np.log((LIMIT - 1) / near) * (near - 1)) + near
        )
        bucket = np.where(abs(apart) <= near, apart, np.sign(apart) * far).astype(np.int64) + span
        lowest = bucket.min()
        distance = np.tile(bucket - lowest, (self._config["num_attention_heads"], 1, 1))
        return {
            "distance": distance,
            "distance_back": np.ascontiguousarray(distance.transpose(0, 2, 1)),
            "lowest": np.array([lowest]),
            "highest": np.array([bucket.max() + 1]),
        }


class Ranker(_Encoder):
    def relevance(self, question: str, passage: str) -> float:
        first, second = [self._start, *self.encode(question), self._end], [*self.encode(passage), self._end]
        length = len(first) + len(second)
        if length > LIMIT:
            raise TooLongError
        embedded = (
            self._tables["word"][first + second]
            + self._tables["position"][:length]
            + self._tables["token_type"][[0] * len(first) + [1] * len(second)]
        )
        inputs = {
            "embedded": embedded.astype(np.float32),
            "mask": np.zeros((1, length), np.float32),
            "readers": np.zeros(1, np.int64),
        }
        return float(self._run(inputs)[0].item())


class TooLongError(Exception):
    """A text and a statement do not fit in one window. Nothing is ever cut off to make them."""


def _threads() -> int:
    """OMP_NUM_THREADS if it is set. ONNX Runtime's own count ignores a container's share of the cores."""
    if (wanted := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return int(wanted)
    return min(len(os.sched_getaffinity(0)), 8) if hasattr(os, "sched_getaffinity") else 0

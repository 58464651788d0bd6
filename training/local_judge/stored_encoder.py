"""An encoder that keeps the model's states on disk, so that each text is read only once."""

import os
from hashlib import sha256

import numpy as np

from pytest_jev.judges.local.encoder import Encoder


class StoredEncoder(Encoder):
    def __init__(self, folder, store):
        super().__init__(folder)
        self._store = store
        self._store.mkdir(parents=True, exist_ok=True)

    def run(self, tokens):
        file = self._store / f"{sha256(repr(tokens).encode()).hexdigest()[:24]}.npy"
        if not file.exists():
            entailment, states = super().run(tokens)
            partial = file.with_suffix(f".{os.getpid()}.npy")
            np.save(
                partial, np.concatenate([states, np.full_like(states[:1], entailment)]).astype(np.float16)
            )
            partial.rename(file)
        stored = np.load(file).astype(np.float32)
        return float(stored[-1, 0, 0]), stored[:-1]

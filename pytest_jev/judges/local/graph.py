"""Turn the published weights of a BERT or DeBERTa-v3 pair classifier into an ONNX graph.

The graph reads one sequence with no batch axis. It starts after the embedding look-up, which
`encoder` does from a file mapped into memory. Weights stay float32: 8-bit ones moved answers, and
differ in effect from one processor to the next.
"""

import json
import math
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

Floats = NDArray[np.float32]

STATE_AFTER = 10
"""DeBERTa also returns its token states after this many layers, before they narrow to yes or no."""


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "np") as weights, (target / "weights").open("wb") as data:
        graph = _Graph(config, weights, data)
        for table in ("word",) if graph.relative else ("word", "position", "token_type"):
            np.save(target / f"{table}.npy", graph.stored(f"embeddings.{table}_embeddings.weight"))
        (target / "graph.onnx").write_bytes(graph.build())


class _Graph:
    def __init__(self, config: dict[str, Any], weights: Any, data: BinaryIO) -> None:
        self.config, self.weights, self.data = config, weights, data
        self.names = {name.removeprefix("deberta.").removeprefix("bert."): name for name in weights.keys()}  # noqa: SIM118
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []
        self.heads = config["num_attention_heads"]
        self.relative = config["model_type"] == "deberta-v2"

    def build(self) -> bytes:
        inputs = {"embedded": TensorProto.FLOAT, "mask": TensorProto.FLOAT, "readers": TensorProto.INT64}
        if self.relative:
            inputs |= dict.fromkeys(("distance", "distance_back", "lowest", "highest"), TensorProto.INT64)
        states = [self.norm("embedded", "embeddings.LayerNorm")]
        layers = self.config["num_hidden_layers"]
        for n in range(layers):
            states.append(self.layer(states[-1], f"encoder.layer.{n}.", last=n == layers - 1))
        pooled = self.op("Gelu" if self.relative else "Tanh", self.dense(states[-1], "pooler.dense"))
        outputs = [self.dense(pooled, "classifier")]
        if self.relative:
            outputs.append(states[STATE_AFTER])
        graph = helper.make_graph(
            self.nodes,
            "classifier",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )
        model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 20)])
        return bytes(model.SerializeToString())

    def layer(self, x: str, name: str, last: bool) -> str:
        def rows(value: str, axis: int) -> str:
            # Only the tokens that feed the classifier need the last layer.
            return self.op("Gather", value, "readers", axis=axis) if last else value

        suffix = "_proj" if self.relative else ""
        query, key, value = (f"{name}attention.self.{part}{suffix}" for part in ("query", "key", "value"))
        asking = rows(x, 0)
        q, k, v = self.by_head(asking, query), self.by_head(x, key), self.by_head(x, value)
        scores = self.op("MatMul", q, self.op("Transpose", k, perm=[0, 2, 1]))
        if self.relative:
            back = self.by_distance(k, query, rows("distance_back", 2))
            scores = self.op("Add", scores, self.by_distance(q, key, rows("distance", 1)))
            scores = self.op("Add", scores, self.op("Transpose", back, perm=[0, 2, 1]))
        scale = 1 / math.sqrt(self.config["hidden_size"] / self.heads * (3 if self.relative else 1))
        scores = self.op("Add", self.op("Mul", scores, np.float32(scale)), rows("mask", 0))
        mixed = self.op("Transpose", self.op("MatMul", self.op("Softmax", scores), v), perm=[1, 0, 2])
        x = self.residual(self.op("Reshape", mixed, [0, -1]), asking, name + "attention.output")
        return self.residual(self.op("Gelu", self.dense(x, name + "intermediate.dense")), x, name + "output")

    def by_head(self, x: str, name: str) -> str:
        split = self.op("Reshape", self.dense(x, name), [0, self.heads, -1])
        return self.op("Transpose", split, perm=[1, 0, 2])

    def by_distance(self, x: str, projection: str, distance: str) -> str:
        """DeBERTa's attention to relative positions, whose projections do not depend on the text."""
        table = self.stored("encoder.rel_embeddings.weight").astype(np.float32)
        gain, shift = self.pair("encoder.LayerNorm")
        spread = np.sqrt(table.var(1, keepdims=True) + self.config["layer_norm_eps"])
        weight, bias = self.pair(projection)
        table = ((table - table.mean(1, keepdims=True)) / spread * gain + shift) @ weight.T + bias
        used = self.op("Slice", table.T.reshape(self.heads, -1, len(table)), "lowest", "highest", [2])
        return self.op("GatherElements", self.op("MatMul", x, used), distance, axis=2)

    def residual(self, x: str, skipped: str, name: str) -> str:
        return self.norm(self.op("Add", self.dense(x, name + ".dense"), skipped), name + ".LayerNorm")

    def dense(self, x: str, name: str) -> str:
        weight, bias = self.pair(name)
        return self.op("Add", self.op("MatMul", x, weight.T), bias)

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, *self.pair(name), epsilon=self.config["layer_norm_eps"])

    def stored(self, name: str) -> NDArray[Any]:
        return np.asarray(self.weights.get_tensor(self.names[name]))

    def pair(self, name: str) -> list[Floats]:
        return [self.stored(f"{name}.{part}").astype(np.float32) for part in ("weight", "bias")]

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self.constant(np.asarray(each)) for each in inputs]
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def constant(self, value: NDArray[Any]) -> str:
        name = f"c{len(self.constants)}"
        if value.ndim < 2:
            tensor = numpy_helper.from_array(value, name)
        else:
            # Matrices go straight to disk, so that the whole model is never in memory.
            tensor = TensorProto(
                name=name, dims=value.shape, data_type=TensorProto.FLOAT, data_location=TensorProto.EXTERNAL
            )
            place = {"location": "weights", "offset": self.data.tell(), "length": value.nbytes}
            for key, each in place.items():
                tensor.external_data.add(key=key, value=str(each))
            self.data.write(value.tobytes())
        self.constants.append(tensor)
        return name

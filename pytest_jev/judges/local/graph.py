"""Turns the published weights of a DeBERTa-v3 pair classifier into an ONNX graph with 8-bit weights.

The graph reads one sequence with no batch axis. It starts after the embedding look-up, which `encoder`
does from a file that is mapped into memory. It returns the classifier's logits and some layers' states.
"""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

Floats = NDArray[np.float32]

# Processors without VNNI add two 8-bit products in 16 bits, which larger weights would overflow.
_LARGEST_WEIGHT = 64
_ROTATED_TOGETHER = 128
_INPUTS = {
    "embedded": TensorProto.FLOAT,
    "distance": TensorProto.INT32,
    "distance_back": TensorProto.INT32,
    "lowest": TensorProto.INT64,
    "highest": TensorProto.INT64,
}


def convert(source: Path, target: Path, layers: Sequence[int]) -> None:
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "np") as weights, (target / "weights").open("wb") as data:
        graph = _Graph(config, weights, data)
        np.save(target / "word.npy", graph.stored("embeddings.word_embeddings.weight"))
        (target / "graph.onnx").write_bytes(graph.build(layers))


def _hadamard(size: int) -> Floats:
    matrix = np.ones((1, 1), np.float32)
    while len(matrix) < size:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return matrix / np.float32(math.sqrt(size))


class _Graph:
    def __init__(self, config: dict[str, Any], weights: Any, data: BinaryIO) -> None:
        self.config = config
        self.weights = weights
        self.data = data
        self.names = {name.removeprefix("deberta."): name for name in weights.keys()}  # noqa: SIM118
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []
        self.heads = config["num_attention_heads"]
        self.rotation = _hadamard(_ROTATED_TOGETHER)

    def build(self, layers: Sequence[int]) -> bytes:
        states = [self.norm("embedded", "embeddings.LayerNorm")]
        for number in range(self.config["num_hidden_layers"]):
            states.append(self.layer(states[-1], f"encoder.layer.{number}."))
        pooled = self.op("Gelu", self.exact_dense(self.op("Gather", states[-1], [0]), "pooler.dense"))
        outputs = [self.exact_dense(pooled, "classifier"), *(states[number] for number in layers)]
        graph = helper.make_graph(
            self.nodes,
            "classifier",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in _INPUTS.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, ir_version=9, opset_imports=operators).SerializeToString())

    def layer(self, x: str, name: str) -> str:
        attended = self.dense(self.rotated(self.attention(x, name)), name + "attention.output.dense")
        x = self.norm(self.op("Add", attended, x), name + "attention.output.LayerNorm")
        wide = self.rotated(self.op("Gelu", self.dense(self.rotated(x), name + "intermediate.dense")))
        # These values differ greatly in size from token to token, so each token gets a scale of its own.
        size = self.op("ReduceMax", self.op("Abs", wide), [1])
        weight, bias = self.pair(name + "output.dense")
        narrow = self.op("Mul", self.product(self.op("Div", wide, size), weight), size)
        return self.norm(self.op("Add", self.op("Add", narrow, bias), x), name + "output.LayerNorm")

    def attention(self, x: str, name: str) -> str:
        query, key, value = (f"{name}attention.self.{part}_proj" for part in ("query", "key", "value"))
        scale = 1 / math.sqrt(self.config["hidden_size"] / self.heads * 3)
        x = self.rotated(x)
        queries = self.by_head(self.dense(x, query, scale))
        keys = self.by_head(self.dense(x, key))
        values = self.by_head(self.dense(x, value))
        scores = self.op("MatMul", queries, self.op("Transpose", keys, perm=[0, 2, 1]))
        scores = self.op("Add", scores, self.by_distance(queries, key, "distance", 1))
        back = self.by_distance(keys, query, "distance_back", scale)
        scores = self.op("Add", scores, self.op("Transpose", back, perm=[0, 2, 1]))
        mixed = self.op("MatMul", self.op("Softmax", scores), values)
        return self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), [0, -1])

    def by_head(self, x: str) -> str:
        return self.op("Transpose", self.op("Reshape", x, [0, self.heads, -1]), perm=[1, 0, 2])

    def by_distance(self, x: str, projection: str, distance: str, scale: float) -> str:
        """DeBERTa's attention to relative positions, whose projections do not depend on the text."""
        table = self.stored("encoder.rel_embeddings.weight").astype(np.float32)
        gain, shift = self.pair("encoder.LayerNorm")
        spread = np.sqrt(table.var(1, keepdims=True) + self.config["layer_norm_eps"])
        weight, bias = self.pair(projection)
        table = ((table - table.mean(1, keepdims=True)) / spread * gain + shift) @ weight.T + bias
        table = (table * np.float32(scale)).T.reshape(self.heads, -1, len(table))
        used = self.op("Slice", table, "lowest", "highest", [2])
        return self.op("GatherElements", self.op("MatMul", x, used), distance, axis=2)

    def rotated(self, x: str) -> str:
        """Spreads the few very large values of a state over many, so that 8 bits can hold them all."""
        blocks = self.op("MatMul", self.op("Reshape", x, [-1, _ROTATED_TOGETHER]), self.rotation)
        return self.op("Reshape", blocks, self.op("Shape", x))

    def product(self, rotated: str, weight: Floats, *bias: Floats) -> str:
        """Multiplies in 8 bits. The weights are rotated like the input, which leaves the product the same."""
        weight = (weight.reshape(-1, _ROTATED_TOGETHER) @ self.rotation).reshape(weight.shape)
        step = abs(weight).max(1) / _LARGEST_WEIGHT
        whole = np.rint(weight.T / step).astype(np.int8)
        return self.op("DynamicQuantizeMatMul", rotated, whole, step, "", *bias, domain="com.microsoft")

    def dense(self, rotated: str, name: str, scale: float = 1) -> str:
        return self.product(rotated, *(each * np.float32(scale) for each in self.pair(name)))

    def exact_dense(self, x: str, name: str) -> str:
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
            kind = helper.np_dtype_to_tensor_dtype(value.dtype)
            tensor = TensorProto(
                name=name, dims=value.shape, data_type=kind, data_location=TensorProto.EXTERNAL
            )
            place = {"location": "weights", "offset": self.data.tell(), "length": value.nbytes}
            for key, each in place.items():
                tensor.external_data.add(key=key, value=str(each))
            self.data.write(value.tobytes())
        self.constants.append(tensor)
        return name

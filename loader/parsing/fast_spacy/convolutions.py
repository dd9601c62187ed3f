"""The convolutions of spaCy's encoder as an ONNX model with 8-bit weights."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from thinc.api import Model

from ....common.files import write_atomically
from ....common.home import cache
from ...runtime.store import digest

# Seven bits a weight cannot overflow on processors that lack VNNI, so all machines sum alike.
_WEIGHT_RANGE = 63
_PARAMETERS = (("maxout", "W"), ("maxout", "b"), ("layernorm", "G"), ("layernorm", "b"))


def part(block: Model, name: str) -> Model:
    return next(layer for layer in block.walk() if layer.name == name)


def session_for(blocks: list[Model]) -> onnxruntime.InferenceSession:
    """The model is kept among the downloads, since importing `onnx` to make it takes most of a second."""
    layers = [[np.asarray(part(block, name).get_param(p)) for name, p in _PARAMETERS] for block in blocks]
    path = cache() / "encoders" / f"{digest(layers, Path(__file__).read_bytes())}.onnx"
    if path.exists():
        model = path.read_bytes()
    else:
        model = _model_of(layers)
        with suppress(OSError):  # a shared cache may be read-only
            write_atomically(path, model, durable=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def _model_of(layers: list[list[np.ndarray]]) -> bytes:
    from onnx import TensorProto, helper, numpy_helper

    nodes, constants = [], []

    def constant(value: Any) -> str:
        constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(constants)}"))
        return constants[-1].name

    def node(operator: str, *inputs: str, **attributes: Any) -> str:
        nodes.append(helper.make_node(operator, inputs, [f"n{len(nodes)}"], **attributes))
        return nodes[-1].output[0]

    current = "x0"
    for weights, biases, gain, shift in layers:
        padded = node("Pad", current, constant([1, 0, 1, 0]))
        before = node("Slice", padded, constant([0]), constant([-2]))
        after = node("Slice", padded, constant([2]), constant([2**31]))
        window = node("Concat", before, current, after, axis=1)
        nodes.append(helper.make_node("DynamicQuantizeLinear", [window], [window + s for s in "qsz"]))
        pieces = []
        for piece in range(weights.shape[1]):
            matrix = weights[:, piece].T
            scale = np.abs(matrix).max(axis=0) / _WEIGHT_RANGE
            inputs = (window + "q", constant(np.rint(matrix / scale).astype(np.int8)), window + "s")
            rest = (constant(scale), window + "z", "", constant(biases[:, piece]))
            pieces.append(node("MatMulIntegerToFloat", *inputs, *rest, domain="com.microsoft"))
        normalised = node("LayerNormalization", node("Max", *pieces), constant(gain), constant(shift))
        current = node("Add", current, normalised)

    ends = [
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None])] for name in ("x0", current)
    ]
    graph = helper.make_graph(nodes, "encoder", ends[0], ends[1], constants)
    operators = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=operators, ir_version=8).SerializeToString()

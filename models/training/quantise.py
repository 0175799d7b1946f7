"""Rewrites a float ONNX graph as two graphs over one set of int8 weights.

The CPU graph multiplies integers. It rounds each row of activations by that row's own scale, so a
sentence's scores never depend on its batch. The GPU graph turns the weights back into floats as it
loads, because WebGPU has no integer product.
"""

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]

# Seven bits: AVX2 processors without VNNI saturate on the full eight.
WEIGHT_LEVELS = 63
TABLE_LEVELS = 127
SMALLEST_QUANTISED = 1 << 15
CONSTANTS = {
    "one": np.float32(1),
    "zero_point": np.uint8(128),
    "per_level": np.float32(1 / 127),
    "tiny": np.float32(1e-12),
    "last_axis": np.array([-1]),
}


def round_to_levels(weights: Floats, levels: int, axis: int) -> tuple[NDArray[np.int8], Floats]:
    scale = np.abs(weights).max(axis=axis, keepdims=True).clip(min=1e-12) / levels
    return np.round(weights / scale).astype(np.int8), scale


def node(operator: str, inputs: list[str], output: str) -> NodeProto:
    domain = "com.microsoft" if operator == "MatMulIntegerToFloat" else ""
    attributes = {"to": TensorProto.FLOAT} if operator == "Cast" else {}
    made = helper.make_node(operator, inputs, [output], output, domain=domain)
    made.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
    return made


def integer_product(x: str, w: str, out: str) -> list[NodeProto]:
    operands = [f"{out}.rounded", f"{w}.int8", "one", f"{w}.scale", "zero_point"]
    return [
        node("Abs", [x], f"{out}.size"),
        node("ReduceMax", [f"{out}.size", "last_axis"], f"{out}.peak"),
        node("Add", [f"{out}.peak", "tiny"], f"{out}.range"),
        node("Mul", [f"{out}.range", "per_level"], f"{out}.step"),
        node("Div", [x, f"{out}.step"], f"{out}.steps"),
        node("QuantizeLinear", [f"{out}.steps", "one", "zero_point"], f"{out}.rounded"),
        node("MatMulIntegerToFloat", operands, f"{out}.product"),
        node("Mul", [f"{out}.product", f"{out}.step"], out),
    ]


def integer_lookup(table: str, ids: str, out: str) -> list[NodeProto]:
    return [
        node("Gather", [f"{table}.int8", ids], f"{out}.rows"),
        node("Gather", [f"{table}.scale", ids], f"{out}.scales"),
        node("Cast", [f"{out}.rows"], f"{out}.floats"),
        node("Mul", [f"{out}.floats", f"{out}.scales"], out),
    ]


def restored(w: str) -> list[NodeProto]:
    return [
        node("Cast", [f"{w}.int8"], f"{w}.floats"),
        node("Mul", [f"{w}.floats", f"{w}.scale"], w),
    ]


def quantise(model: onnx.ModelProto) -> tuple[list[TensorProto], dict[str, list[NodeProto]]]:
    """The shared weights, and each device's nodes."""
    floats = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    large = {name for name, value in floats.items() if value.size >= SMALLEST_QUANTISED}
    weights = floats | {name: np.asarray(value) for name, value in CONSTANTS.items()}
    cpu: list[NodeProto] = []
    gpu: list[NodeProto] = []
    for step in model.graph.node:
        if step.op_type == "MatMul" and (name := step.input[1]) in large:
            rounded, scale = round_to_levels(weights.pop(name), WEIGHT_LEVELS, axis=0)
            weights |= {f"{name}.int8": rounded, f"{name}.scale": scale[0]}
            cpu += integer_product(step.input[0], name, step.output[0])
            gpu += [*restored(name), step]
        elif step.op_type == "Gather" and (name := step.input[0]) in large:
            rounded, scale = round_to_levels(weights.pop(name), TABLE_LEVELS, axis=1)
            weights |= {f"{name}.int8": rounded, f"{name}.scale": scale}
            cpu += integer_lookup(name, step.input[1], step.output[0])
            gpu += [*restored(name), step]
        else:
            cpu.append(step)
            gpu.append(step)
    tensors = [numpy_helper.from_array(value, name) for name, value in weights.items()]
    return tensors, {"cpu": cpu, "gpu": gpu}

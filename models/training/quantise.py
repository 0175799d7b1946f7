"""Rewrites a float ONNX graph as two graphs over one set of int8 weights.

The CPU graph multiplies integers. It rounds each row of activations by that row's own scale, or all
of them by a scale fixed in advance, so a sentence's scores never depend on its batch. The GPU graph
turns the weights back into floats as it loads, because WebGPU has no integer product.
"""

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]
Ranges = dict[str, tuple[float, float]]

# Seven bits: AVX2 processors without VNNI saturate on the full eight.
WEIGHT_LEVELS = 63
TABLE_LEVELS = 127
SMALLEST_QUANTISED = 1 << 14
CLIPPED = 1e-5  # the share of activations that a fixed scale leaves out at each end
CONSTANTS = {
    "one": np.float32(1),
    "zero_point": np.uint8(128),
    "no_offset": np.int8(0),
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


def fixed_rounding(x: str, source: str) -> NodeProto:
    """`source` is `x`, or what a ReLU made it of: rounding into a range from 0 does the same."""
    return node("QuantizeLinear", [source, f"{x}.step", f"{x}.zero"], f"{x}.rounded")


def fixed_product(x: str, w: str, out: str) -> NodeProto:
    operands = [f"{x}.rounded", f"{w}.int8", f"{x}.step", f"{w}.scale", f"{x}.zero"]
    return node("MatMulIntegerToFloat", operands, out)


def fixed_convolution(x: str, step: NodeProto, out: str) -> NodeProto:
    """From rounded rows to rounded rows, with no turning of either."""
    w = step.input[1]
    operands = [f"{x}.rounded", f"{x}.step", f"{x}.zero", f"{w}.int8", f"{w}.scale", "no_offset"]
    operands += [f"{out}.step", f"{out}.zero"]
    made = helper.make_node(
        "QLinearConv", operands, [f"{out}.rounded"], domain="com.microsoft", channels_last=1
    )
    made.attribute.extend(step.attribute)
    return made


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


def large_weights(model: onnx.ModelProto) -> set[str]:
    return {t.name for t in model.graph.initializer if np.prod(t.dims) >= SMALLEST_QUANTISED}


def convolutions(model: onnx.ModelProto) -> dict[str, tuple[str, NodeProto]]:
    """Each convolution that stands between two transposes: by their output, their input and it."""
    makers = {step.output[0]: step for step in model.graph.node}
    turned = {out: makers.get(n.input[0]) for out, n in makers.items() if n.op_type == "Transpose"}
    return {
        out: (makers[step.input[0]].input[0], step)
        for out, step in turned.items()
        if step and step.op_type == "Conv" and step.input[0] in turned
    }


def needed(steps: list[NodeProto], outputs: set[str]) -> list[NodeProto]:
    """The steps that lead to the outputs, each once."""
    kept = []
    for step in reversed({step.output[0]: step for step in steps}.values()):
        if outputs.intersection(step.output):
            outputs = outputs.union(step.input)
            kept.append(step)
    return kept[::-1]


def measure_ranges(model: onnx.ModelProto, sample: list[dict[str, NDArray[np.int32]]]) -> Ranges:
    """The range that the input of each product and convolution takes on the sample."""
    large = large_weights(model)
    products = [n for n in model.graph.node if n.op_type == "MatMul" and n.input[1] in large]
    convolved = {x for x, _ in convolutions(model).values()}
    names = sorted({product.input[0] for product in products} | convolved)
    probed = onnx.ModelProto()
    probed.CopyFrom(model)
    probed.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    session = onnxruntime.InferenceSession(probed.SerializeToString())
    outputs = [session.run(names, inputs) for inputs in sample]
    ranges = {}
    for name, values in zip(names, zip(*outputs, strict=True), strict=True):
        low, high = np.quantile(np.concatenate(values, axis=None), [CLIPPED, 1 - CLIPPED])
        ranges[name] = float(low), float(high)
    return ranges


def quantise(
    model: onnx.ModelProto, ranges: Ranges
) -> tuple[list[TensorProto], dict[str, list[NodeProto]]]:
    """The shared weights, and each device's nodes. An input with no range is rounded row by row."""
    large = large_weights(model)
    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    weights |= {name: np.asarray(value) for name, value in CONSTANTS.items()}
    for name, (low, high) in ranges.items():
        size = (high - low) / 255
        weights[f"{name}.step"] = np.asarray(size, np.float32)
        weights[f"{name}.zero"] = np.asarray(round(-low / size), np.uint8)
    before_relu = {n.output[0]: n.input[0] for n in model.graph.node if n.op_type == "Relu"}
    convolved = {out: found for out, found in convolutions(model).items() if out in ranges}
    cpu: list[NodeProto] = []
    gpu: list[NodeProto] = []
    for step in model.graph.node:
        x, out = [*step.input, ""][0], step.output[0]
        if step.op_type == "MatMul" and (name := step.input[1]) in large:
            rounded, scale = round_to_levels(weights.pop(name), WEIGHT_LEVELS, axis=0)
            weights |= {f"{name}.int8": rounded, f"{name}.scale": scale[0]}
            if x in convolved:
                cpu.append(fixed_product(x, name, out))
            elif x in ranges:
                cpu += [fixed_rounding(x, before_relu.get(x, x)), fixed_product(x, name, out)]
            else:
                cpu += integer_product(x, name, out)
            gpu += [*restored(name), step]
        elif step.op_type == "Gather" and x in large:
            rounded, scale = round_to_levels(weights.pop(x), TABLE_LEVELS, axis=1)
            weights |= {f"{x}.int8": rounded, f"{x}.scale": scale}
            cpu += integer_lookup(x, step.input[1], out)
            gpu += [*restored(x), step]
        elif out in convolved:
            x, convolution = convolved[out]
            name = convolution.input[1]
            rounded, scale = round_to_levels(weights[name], TABLE_LEVELS, axis=2)
            weights |= {f"{name}.int8": rounded, f"{name}.scale": scale.ravel()}
            cpu += [fixed_rounding(x, x), fixed_convolution(x, convolution, out)]
            gpu.append(step)
        else:
            cpu.append(step)
            gpu.append(step)
    tensors = [numpy_helper.from_array(value, name) for name, value in weights.items()]
    return tensors, {"cpu": needed(cpu, {output.name for output in model.graph.output}), "gpu": gpu}

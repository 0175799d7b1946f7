"""Writes the graph on which `--device auto` races the GPU against the CPU."""

from pathlib import Path

import onnx
from onnx import TensorProto, helper

PRODUCTS = 12

names = ["matrix", *(f"power{n}" for n in range(2, PRODUCTS + 2))]
graph = helper.make_graph(
    [helper.make_node("MatMul", [names[n], "matrix"], [names[n + 1]]) for n in range(PRODUCTS)],
    "probe",
    [helper.make_tensor_value_info("matrix", TensorProto.FLOAT, ["size", "size"])],
    [helper.make_tensor_value_info(names[-1], TensorProto.FLOAT, ["size", "size"])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
onnx.save(model, Path(__file__).parent.parent / "probe.onnx")

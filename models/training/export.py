"""Writes a run's best checkpoint as a model folder that `albero parse --model` loads."""

import argparse
import io
import json
import random
import shutil
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper
from onnx.external_data_helper import set_external_data
from torch import Tensor, nn

from balance import balance
from batches import Batch, draw_epoch, group, pad
from network import Network, Scores
from presets import PRESETS, Preset
from quantise import quantise

INPUTS = {"pieces": "pieces", "padding_bias": "pieces", "first": "words", "last": "words"}
OUTPUTS = [name for name in Scores._fields if name != "offsets"]
LARGEST_FILE = 50_000_000
SMALLEST_EXTERNAL = 1024
SAMPLE_SENTENCES = 200
PAGE = 4096  # aligned weights are mapped into memory, not copied


class Shipped(nn.Module):
    """The network without the scores that only training reads."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        scores = self.network(*inputs)
        return tuple(getattr(scores, name) for name in OUTPUTS)


def trace(network: Network) -> onnx.ModelProto:
    words = torch.ones(2, 3, dtype=torch.int32)
    example = torch.ones(2, 7, dtype=torch.int32), torch.zeros(2, 7), words, words.clone()
    axes = {name: {0: "sentences", 1: axis} for name, axis in INPUTS.items()}
    axes |= {name: {0: "sentences", 1: "words"} for name in OUTPUTS}
    axes["arcs"][2] = "words"
    graph = io.BytesIO()
    torch.onnx.export(
        Shipped(network).eval(),
        example,
        graph,  # type: ignore[arg-type]
        input_names=list(INPUTS),
        output_names=OUTPUTS,
        dynamic_axes=axes,
        opset_version=20,
        dynamo=False,
    )
    return onnx.load_from_string(graph.getvalue())


def move_to_files(weights: list[TensorProto], folder: Path) -> None:
    files = [bytearray()]
    for tensor in weights:
        data = tensor.raw_data
        if len(data) < SMALLEST_EXTERNAL:
            continue
        if len(files[-1]) + len(data) > LARGEST_FILE:
            files.append(bytearray())
        files[-1] += bytes(-len(files[-1]) % PAGE)
        set_external_data(tensor, f"weights-{len(files)}.bin", len(files[-1]), len(data))
        tensor.ClearField("raw_data")
        files[-1] += data
    for number, content in enumerate(files, 1):
        (folder / f"weights-{number}.bin").write_bytes(content)


def sample_batches(preset: Preset, run: Path) -> list[Batch]:
    rng = random.Random(1)
    padding = json.loads((run / "model.json").read_bytes())["special"]["padding"]
    epoch = draw_epoch(run / "train.jsonl", preset.extra_share, rng)
    examples = rng.sample(epoch, min(SAMPLE_SENTENCES, len(epoch)))
    return [pad(each, padding) for each in group(examples, preset.batch_pieces, rng)]


def export(preset: Preset, run: Path, folder: Path) -> None:
    network = Network(preset, run)
    network.load_state_dict(torch.load(run / "best.pt"))
    balance(network.eval(), sample_batches(preset, run))
    traced = trace(network)
    weights, nodes_by_device = quantise(traced)

    folder.mkdir(parents=True, exist_ok=True)
    move_to_files(weights, folder)
    opsets = [*traced.opset_import, helper.make_opsetid("com.microsoft", 1)]
    for device, nodes in nodes_by_device.items():
        used = {name for node in nodes for name in node.input}
        own = [tensor for tensor in weights if tensor.name in used]
        graph = helper.make_graph(nodes, device, traced.graph.input, traced.graph.output, own)
        model = helper.make_model(graph, opset_imports=opsets, ir_version=traced.ir_version)
        (folder / f"{device}.onnx").write_bytes(model.SerializeToString())
    for name in ("model.json", "tokenizer.json", "segmenter.json", "lemmas.json"):
        shutil.copyfile(run / name, folder / name)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("preset", choices=PRESETS)
    arguments.add_argument("run", type=Path, help="the folder that holds best.pt")
    arguments.add_argument("folder", type=Path, help="the model folder to write")
    given = arguments.parse_args()
    export(PRESETS[given.preset], given.run, given.folder)

"""Writes a run's best checkpoint as a model folder that `albero parse --model` loads."""

import argparse
import hashlib
import io
import json
import random
import shutil
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper
from onnx.external_data_helper import set_external_data
from torch import Tensor, nn

from balance import balance
from batches import Example, draw_epoch, group, narrowed, pad_inputs, pad_words
from corpus import Corpus
from heads import Scores
from network import Network
from presets import PRESETS, STUDENTS, Preset, StudentPreset
from quantise import Ranges, measure_ranges, quantise
from student import Student

PIECE_AXES = {"pieces": "pieces", "padding_bias": "pieces"}  # every other input has a row a word
OUTPUTS = [name for name in Scores._fields if name not in ("offsets", "states")]
OPSET = 20
LARGEST_FILE = 50_000_000
SMALLEST_EXTERNAL = 1024
SAMPLE_SENTENCES, SAMPLE_PIECES = 200, 900
SAMPLE_BATCHES, SAMPLE_WORDS = 40, 200
PAGE = 4096  # aligned weights are mapped into memory, not copied


class Shipped(nn.Module):
    """The network without the scores that only training reads."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        scores = self.network(*inputs)
        return tuple(getattr(scores, name) for name in OUTPUTS)


def trace(network: nn.Module, example: dict[str, Tensor]) -> onnx.ModelProto:
    axes = {name: {0: "sentences", 1: PIECE_AXES.get(name, "words")} for name in example}
    axes |= {name: {0: "sentences", 1: "words"} for name in OUTPUTS}
    axes["arcs"][2] = "words"
    # An LSTM's first state takes its size from the input, so the graph runs a batch of any size.
    warnings.filterwarnings("ignore", "Exporting a model to ONNX with a batch_size other than 1")
    graph = io.BytesIO()
    torch.onnx.export(
        Shipped(network).eval(),
        tuple(map(narrowed, example.values())),
        graph,  # type: ignore[arg-type]
        input_names=list(example),
        output_names=OUTPUTS,
        dynamic_axes=axes,
        opset_version=OPSET,
        dynamo=False,
    )
    return onnx.load_from_string(graph.getvalue())


def move_to_files(weights: list[TensorProto]) -> dict[str, bytes]:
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
    return {f"weights-{number}.bin": bytes(content) for number, content in enumerate(files, 1)}


def load_network(preset: Preset, run: Path, checkpoints: Path) -> Network:
    network = Network(preset, run).eval()
    if preset.frozen:
        network.load_encoder(run)
    network.learner().load_state_dict(torch.load(checkpoints / "best.pt"))
    return network


def named_inputs(preset: Preset, examples: list[Example], run: Path) -> dict[str, Tensor]:
    padding = json.loads((run / "model.json").read_bytes())["special"]["padding"]
    words = {"words": pad_words(examples)} if preset.words else {}
    return pad_inputs(examples, padding)._asdict() | words


def trace_network(preset: Preset, run: Path, checkpoints: Path) -> onnx.ModelProto:
    network = load_network(preset, run, checkpoints)
    rng = random.Random(1)
    epoch = draw_epoch(run / "train.jsonl", preset.extra_share, rng)
    examples = rng.sample(epoch, min(SAMPLE_SENTENCES, len(epoch)))
    sample = [named_inputs(preset, each, run) for each in group(examples, SAMPLE_PIECES, rng)]
    balance(network, sample)
    return trace(network, sample[0])


def trace_student(
    preset: StudentPreset, run: Path, checkpoints: Path
) -> tuple[onnx.ModelProto, Ranges]:
    student = Student(preset, run)
    student.load_state_dict(torch.load(checkpoints / "best.pt"))
    corpus = Corpus(run, "corpus.jsonl")
    groups = corpus.groups(SAMPLE_WORDS, random.Random(1))[:SAMPLE_BATCHES]
    sample = [corpus.batch(sentences).traits.int() for sentences in groups]
    traced = trace(student, {"traits": sample[0]})
    return traced, measure_ranges(traced, [{"traits": traits.numpy()} for traits in sample])


def write_graphs(
    traced: onnx.ModelProto, ranges: Ranges, folder: Path, devices: Sequence[str] = ("cpu", "gpu")
) -> None:
    weights, nodes_by_device = quantise(traced, ranges)
    files = move_to_files(weights)
    opsets = [*traced.opset_import, helper.make_opsetid("com.microsoft", 1)]
    for device in devices:
        nodes = nodes_by_device[device]
        used = {name for node in nodes for name in node.input}
        own = [tensor for tensor in weights if tensor.name in used]
        graph = helper.make_graph(nodes, device, traced.graph.input, traced.graph.output, own)
        model = helper.make_model(graph, opset_imports=opsets, ir_version=traced.ir_version)
        files[f"{device}.onnx"] = model.SerializeToString()
    sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in {**files, "SHA256SUMS": sums.encode()}.items():
        (folder / name).write_bytes(data)


def export(preset: Preset | StudentPreset, run: Path, checkpoints: Path, folder: Path) -> None:
    if isinstance(preset, StudentPreset):
        write_graphs(*trace_student(preset, run, checkpoints), folder)
        vocabularies = ["traits.json"]
    else:
        # A pretrained encoder has outliers, which leave it no fixed ranges.
        write_graphs(trace_network(preset, run, checkpoints), {}, folder)
        vocabularies = ["tokenizer.json", *(["words.json"] if preset.words else [])]
    for file in ("model.json", *vocabularies, "segmenter.json", "lemmas.json"):
        shutil.copyfile(run / file, folder / file)
    if "words.json" in vocabularies:
        description = json.loads((run / "model.json").read_bytes()) | {"readsUpos": True}
        (folder / "model.json").write_text(json.dumps(description))


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("preset", choices=[*PRESETS, *STUDENTS])
    arguments.add_argument("run", type=Path, help="the folder that `npm run dataset` filled")
    arguments.add_argument("folder", type=Path, help="the model folder to write")
    arguments.add_argument("--encoder", help="the one that train.py was given, if any")
    arguments.add_argument("--checkpoints", type=Path, help="their folder, if not the run's")
    given = arguments.parse_args()
    chosen = STUDENTS.get(given.preset) or PRESETS[given.preset]
    if isinstance(chosen, Preset) and given.encoder:
        chosen = replace(chosen, encoder=given.encoder)
    export(chosen, given.run, given.checkpoints or given.run, given.folder)

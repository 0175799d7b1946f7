"""Writes a trained generator as a folder that `albero generate --model` loads."""

import argparse
import io
import json
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from export import OPSET, write_graphs
from generator import Generator
from presets import GENERATORS, GeneratorPreset

FORMAT = 1


class Stepper(Generator):
    """Reads one character, by plain products: those can be rounded, and ONNX's LSTM cannot."""

    def __init__(self, preset: GeneratorPreset, run: Path) -> None:
        super().__init__(preset, run)
        self.load_state_dict(torch.load(run / "best.pt"))
        self.gates = nn.ModuleList()
        for layer in self.layers:
            weights = layer.state_dict()
            matrix = torch.cat([weights["weight_ih_l0"], weights["weight_hh_l0"]], 1)
            linear = nn.Linear(matrix.shape[1], matrix.shape[0])
            bias = weights["bias_ih_l0"] + weights["bias_hh_l0"]
            linear.load_state_dict({"weight": matrix, "bias": bias})
            self.gates.append(linear)

    def advance(self, depth: int, x: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        gates = self.gates[depth](torch.cat([x, state[0]], 2))
        admit, keep, news, show = gates.split(self.width, dim=2)
        cell = keep.sigmoid() * state[1] + admit.sigmoid() * news.tanh()
        output = show.sigmoid() * cell.tanh()
        return output, torch.stack([output, cell])


def export(preset: GeneratorPreset, run: Path, folder: Path) -> None:
    stepper = Stepper(preset, run)
    state = stepper.blank_state(1)
    graph = io.BytesIO()
    torch.onnx.export(
        stepper.eval(),
        (torch.zeros(1, 1, dtype=torch.int32), state),
        graph,  # type: ignore[arg-type]
        input_names=["character", "state"],
        output_names=["scores", "next_state"],
        opset_version=OPSET,
        dynamo=False,
    )
    # One character at a time is too little work for a GPU.
    write_graphs(onnx.load_from_string(graph.getvalue()), {}, folder, devices=["cpu"])
    alphabet = json.loads((run / "alphabet.json").read_bytes())
    description = {"format": FORMAT, "alphabet": alphabet, "state": state.shape}
    (folder / "generator.json").write_text(json.dumps(description))


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("preset", choices=GENERATORS)
    arguments.add_argument("run", type=Path, help="the folder that holds best.pt")
    arguments.add_argument("folder", type=Path, help="the model folder to write")
    given = arguments.parse_args()
    export(GENERATORS[given.preset], given.run, given.folder)

"""The text generator: LSTM layers that score each next character."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn

from presets import GeneratorPreset
from recurrent import for_lstm


class Generator(nn.Module):
    def __init__(self, preset: GeneratorPreset, run: Path) -> None:
        """With random weights, sized by the run's alphabet and the unknown character."""
        super().__init__()
        characters = 1 + len(json.loads((run / "alphabet.json").read_bytes()))
        self.width = preset.width
        self.characters = nn.Embedding(characters, preset.embedding)
        self.layers = nn.ModuleList(
            nn.LSTM(preset.width if depth else preset.embedding, preset.width)
            for depth in range(preset.layers)
        )
        self.output = nn.Linear(preset.width, characters)

    def blank_state(self, rows: int) -> Tensor:
        """For [layer, output or cell, 1, row, channel]."""
        return torch.zeros(len(self.layers), 2, 1, rows, self.width)

    def advance(self, depth: int, x: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """One layer's output, and its state afterwards."""
        output, after = self.layers[depth](for_lstm(x), tuple(for_lstm(state)))
        return output, torch.stack(after)

    def forward(self, characters: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """The scores for what follows each of `characters`, which is [place, row]."""
        x = self.characters(characters)
        states = []
        for depth in range(len(self.layers)):
            output, after = self.advance(depth, x, state[depth])
            # Each layer adds to the one below, so that a deep stack learns as soon as a shallow.
            x = x + output if depth else output
            states.append(after)
        return self.output(x).float(), torch.stack(states).float()

"""Trains a generator on a run's text. Run it again to resume from the last checkpoint."""

import argparse
import math
import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from generator import Generator
from loop import Training, fit
from precision import fastest_precision
from presets import GENERATORS, GeneratorPreset


class Reader(nn.Module):
    """A generator, and its state after the last batch, which a checkpoint has to hold too."""

    state: Tensor

    def __init__(self, generator: Generator, preset: GeneratorPreset) -> None:
        super().__init__()
        self.generator = generator
        self.carries_state = preset.carries_state
        self.register_buffer("state", generator.blank_state(preset.batch))

    def forward(self, text: Tensor) -> Tensor:
        with fastest_precision():
            scores, state = self.generator(text[:-1], self.state)
        if self.carries_state:
            self.state = state.detach()
        return F.cross_entropy(scores.flatten(0, 1), text[1:].flatten())


def read_ids(path: Path) -> Tensor:
    return torch.from_numpy(np.fromfile(path, np.uint8))


def draw_starts(characters: int, preset: GeneratorPreset, rng: random.Random) -> list[Tensor]:
    """For each batch, where its rows start. A row that carries its state reads straight on."""
    steps = max(1, characters // (preset.batch * preset.sequence))
    order = list(range(steps * preset.batch))
    if not preset.carries_state:
        rng.shuffle(order)
    starts = torch.tensor(order) * preset.sequence + rng.randrange(characters)
    return list(starts.view(preset.batch, steps).T)


def prepare(preset: GeneratorPreset, run: Path, seed: int) -> Training[Tensor]:
    torch.manual_seed(seed)
    text, dev = read_ids(run / "train.bin"), read_ids(run / "dev.bin").long()
    generator = Generator(preset, run)
    reader = Reader(generator, preset)
    places = torch.arange(preset.sequence + 1)[:, None]

    def evaluate() -> dict[str, float]:
        scores, _ = generator(dev[:-1, None], generator.blank_state(1))
        return {"bits": round(F.cross_entropy(scores[:, 0], dev[1:]).item() / math.log(2), 4)}

    weights = [{"params": generator.parameters(), "peak": preset.rate}]
    return Training(
        network=generator,
        trained=reader,
        optimizers=[torch.optim.Adam(weights, betas=preset.betas, fused=True)],
        epochs=preset.epochs,
        warmup=preset.warmup,
        draw_epoch=lambda rng: draw_starts(len(text), preset, rng),
        loss=lambda starts, _: reader(text[(starts + places) % len(text)].long()),
        evaluate=evaluate,
        clip=preset.clip,
        chosen_by=None,
    )


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("preset", choices=GENERATORS)
    arguments.add_argument("run", type=Path, help="the folder that `npm run dataset` filled")
    arguments.add_argument("--seed", type=int, default=1)
    given = arguments.parse_args()
    torch.set_flush_denormal(True)
    fit(prepare(GENERATORS[given.preset], given.run, given.seed), given.run, given.seed)

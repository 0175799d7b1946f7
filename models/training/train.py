"""Trains a preset on a run's examples. Run it again to resume from the last checkpoint."""

import argparse
import json
import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F

from batches import Batch, Example, draw_epoch, group, pad, read_lines
from loop import Training, fit
from network import Network
from presets import PRESETS, Preset
from tasks import LOSS_WEIGHTS, MASKED, ByTask, accuracy, choices


def score(network: Network, batch: Batch) -> ByTask:
    with torch.autocast("cpu", torch.bfloat16):
        scores = network(*batch.inputs)
    return choices(scores, batch.labels["heads"], batch.lemma_choices)


def make_optimizer(network: Network, preset: Preset) -> torch.optim.Optimizer:
    def rate(name: str) -> float:
        if not name.startswith("encoder."):
            return preset.head_rate
        depth = int(name.split(".")[2]) if name.startswith("encoder.layers.") else 0
        return preset.encoder_rate * preset.layer_decay ** (preset.layers - 1 - depth)

    groups = [
        {"params": [weights], "peak": rate(name), "weight_decay": 0.01 * (weights.dim() > 1)}
        for name, weights in network.named_parameters()
        if weights.requires_grad
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def train(preset: Preset, run: Path, seed: int) -> None:
    torch.manual_seed(seed)
    special = json.loads((run / "model.json").read_bytes())["special"]
    network = Network(preset, run)
    kept_pieces = json.loads((run / "kept-pieces.json").read_bytes())
    network.encoder.load_pretrained(preset.encoder, kept_pieces)
    dev_groups = group(read_lines(run / "dev.jsonl"), preset.batch_pieces, random.Random(seed))
    dev = [pad(examples, special["padding"]) for examples in dev_groups]

    def groups(rng: random.Random) -> list[list[Example]]:
        examples = draw_epoch(run / "train.jsonl", preset.extra_share, rng)
        return group(examples, preset.batch_pieces, rng)

    def loss(examples: list[Example], _: float) -> Tensor:
        batch = pad(examples, special["padding"])
        pieces = batch.inputs.pieces[:, 1:]
        pieces[torch.rand(pieces.shape) < preset.piece_dropout] = special["unknown"]
        labels = batch.labels | {"offsets": batch.labels["heads"]}
        losses = [
            LOSS_WEIGHTS[task]
            * F.cross_entropy(
                scores.flatten(0, 1), labels[task].flatten(), ignore_index=MASKED, reduction="sum"
            )
            for task, scores in score(network, batch).items()
        ]
        return torch.stack(losses).sum() / (labels["heads"] != MASKED).sum()

    training = Training(
        network=network,
        trained=network,
        optimizers=[make_optimizer(network, preset)],
        epochs=preset.epochs,
        warmup=preset.warmup,
        draw_epoch=groups,
        loss=loss,
        evaluate=lambda: accuracy((score(network, batch), batch.labels) for batch in dev),
    )
    fit(training, run, seed)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("preset", choices=PRESETS)
    arguments.add_argument("run", type=Path, help="the folder that `npm run dataset` filled")
    arguments.add_argument("--seed", type=int, default=1)
    given = arguments.parse_args()
    train(PRESETS[given.preset], given.run, given.seed)

"""Trains a preset on a run's examples. Run it again to resume from the last checkpoint."""

import argparse
import json
import random
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor
from torch.nn import functional as F

from batches import Batch, Example, draw_epoch, group, pad, read_lines
from frozen import FrozenOutput
from loop import Training, fit
from network import Network
from precision import fastest_precision
from presets import PRESETS, Preset, TaggerShape
from tasks import LOSS_WEIGHTS, MASKED, ByTask, accuracy, choices

TAGGER_TAG_RATE = 1e-3


def make_optimizer(network: Network, preset: Preset) -> torch.optim.Optimizer:
    def rate(name: str) -> float:
        if name.startswith("heads.tags.") and isinstance(preset.heads, TaggerShape):
            return TAGGER_TAG_RATE
        if not name.startswith("encoder."):
            return preset.head_rate
        depth = int(name.split(".")[2]) if name.startswith("encoder.layers.") else 0
        return preset.encoder_rate * preset.layer_decay ** (len(network.encoder.layers) - 1 - depth)

    adam = preset.adam
    groups = [
        {
            "params": [weights],
            "peak": rate(name),
            "weight_decay": adam.weight_decay * (weights.dim() > 1 or not adam.decoupled),
        }
        for name, weights in network.named_parameters()
        if weights.requires_grad
    ]
    return torch.optim.Adam(
        groups, betas=adam.betas, decoupled_weight_decay=adam.decoupled, fused=True
    )


def prepare(preset: Preset, run: Path, seed: int) -> Training[list[Example]]:
    torch.manual_seed(seed)
    special = json.loads((run / "model.json").read_bytes())["special"]
    network = Network(preset, run)
    frozen = FrozenOutput(network, run, special["padding"]) if preset.frozen else None
    if not frozen:
        network.load_encoder(run)

    def grouped(examples: list[Example], rng: random.Random) -> list[list[Example]]:
        # Above a frozen encoder, the work goes with the words, and `first` has an item for each.
        by = "first" if frozen else "pieces"
        mean = fmean(len(example[by]) for example in examples)
        return group(examples, preset.batch_pieces or round(preset.batch_sentences * mean), rng, by)

    def score(examples: list[Example], batch: Batch) -> ByTask:
        with fastest_precision():
            encoded = frozen.of(examples) if frozen else network.encode(*batch.inputs)
            scores = network.score(encoded, batch.inputs.first, batch.words)
        return choices(scores, batch.labels["heads"], batch.lemma_choices)

    dev_examples = read_lines(run / "dev.jsonl")
    dev = [(g, pad(g, special["padding"])) for g in grouped(dev_examples, random.Random(seed))]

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
            for task, scores in score(examples, batch).items()
        ]
        return torch.stack(losses).sum() / (labels["heads"] != MASKED).sum()

    learner = network.learner()
    return Training(
        network=learner,
        trained=learner,
        optimizers=[make_optimizer(network, preset)],
        epochs=preset.epochs,
        warmup=preset.warmup,
        draw_epoch=lambda rng: grouped(
            draw_epoch(run / "train.jsonl", preset.extra_share, rng), rng
        ),
        loss=loss,
        evaluate=lambda: accuracy((score(each, batch), batch.labels) for each, batch in dev),
        patience=preset.patience,
        clip=preset.clip,
    )


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("preset", choices=PRESETS)
    arguments.add_argument("run", type=Path, help="the folder that `npm run dataset` filled")
    arguments.add_argument("--seed", type=int, default=1)
    arguments.add_argument("--encoder", help="a name on the hub or a folder, if not the preset's")
    arguments.add_argument("--epochs", type=int, help="at most, if not the preset's")
    arguments.add_argument("--checkpoints", type=Path, help="their folder, if not the run's")
    given = arguments.parse_args()
    chosen = PRESETS[given.preset]
    chosen = replace(
        chosen, encoder=given.encoder or chosen.encoder, epochs=given.epochs or chosen.epochs
    )
    # Weight decay takes unused weights towards 0, and the last stretch is slow to compute with.
    torch.set_flush_denormal(True)
    fit(prepare(chosen, given.run, given.seed), given.checkpoints or given.run, given.seed)

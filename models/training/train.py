"""Trains a preset on a run's examples. Run it again to resume from the last checkpoint."""

import argparse
import json
import random
import time
from collections import Counter
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F

from batches import MASKED, VERY_NEGATIVE, Batch, draw_epoch, group, pad
from network import Network
from presets import PRESETS, Preset

CHECKPOINT_SECONDS = 240
# The offsets are also trained on their own, so that they stay a tagger in their own right.
LOSS_WEIGHTS = {
    "heads": 1.0,
    "offsets": 0.1,
    "relations": 1.0,
    "upos": 0.5,
    "xpos": 0.25,
    "feats": 0.5,
    "lemmas": 0.5,
}


def score(network: Network, batch: Batch) -> dict[str, tuple[Tensor, Tensor]]:
    """For each task, the scores of its choices and the right one."""
    with torch.autocast("cpu", torch.bfloat16):
        scores = network(batch.pieces, batch.padding_bias, batch.first, batch.last)
    heads = batch.labels["heads"]
    no_word = (heads == MASKED)[:, None, :] * VERY_NEGATIVE
    keys = scores.relation_keys.take_along_dim(heads.clamp(min=0)[..., None], dim=1)
    queries = scores.relation_queries.unflatten(2, (-1, keys.shape[2]))
    no_rule = torch.full_like(scores.lemmas, VERY_NEGATIVE).flatten(0, 1)
    no_rule[batch.lemma_choices[:, 0], batch.lemma_choices[:, 1]] = 0
    choices = {
        "heads": scores.arcs + no_word,
        "offsets": scores.offsets + no_word,
        "relations": (queries * keys[:, :, None]).sum(3),
        "upos": scores.upos,
        "xpos": scores.xpos,
        "feats": scores.feats,
        "lemmas": scores.lemmas + no_rule.view(scores.lemmas.shape),
    }
    labels = batch.labels | {"offsets": heads}
    return {task: (choices[task].flatten(0, 1), labels[task].flatten()) for task in choices}


@torch.no_grad()
def evaluate(network: Network, batches: list[Batch]) -> dict[str, float]:
    """Each word's best choice against the truth. Reported scores come from `albero eval`."""
    network.eval()
    right: Counter[str] = Counter()
    words = 0
    for batch in batches:
        hits = {task: s.argmax(1) == gold for task, (s, gold) in score(network, batch).items()}
        is_word = batch.labels["heads"].flatten() != MASKED
        hits["relations"] |= is_word & (batch.labels["relations"].flatten() == MASKED)
        hits["labelled"] = hits["heads"] & hits["relations"]
        hits["labelled offsets"] = hits["offsets"] & hits["relations"]
        right.update({task: int(hit.sum()) for task, hit in hits.items()})
        words += int(is_word.sum())
    network.train()
    return {task: round(100 * count / words, 2) for task, count in right.items()}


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


def save(state: object, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def train(preset: Preset, run: Path, seed: int) -> None:
    torch.manual_seed(seed)
    special = json.loads((run / "model.json").read_bytes())["special"]
    network = Network(preset, run)
    kept_pieces = json.loads((run / "kept-pieces.json").read_bytes())
    network.encoder.load_pretrained(preset.encoder, kept_pieces)
    optimizer = make_optimizer(network, preset)
    dev_examples = [json.loads(line) for line in (run / "dev.jsonl").read_text().splitlines()]
    dev_groups = group(dev_examples, preset.batch_pieces, random.Random(seed))
    dev = [pad(examples, special["padding"]) for examples in dev_groups]

    first_epoch, first_step, best = 0, 0, 0.0
    if (run / "checkpoint.pt").exists():
        state = torch.load(run / "checkpoint.pt")
        network.load_state_dict(state["network"])
        optimizer.load_state_dict(state["optimizer"])
        torch.set_rng_state(state["random"])
        first_epoch, first_step, best = state["position"]
        del state

    def checkpoint(epoch: int, step: int) -> None:
        state = {
            "network": network.state_dict(),
            "optimizer": optimizer.state_dict(),
            "random": torch.get_rng_state(),
            "position": (epoch, step, best),
        }
        save(state, run / "checkpoint.pt")

    saved_at = time.monotonic()
    for epoch in range(first_epoch, preset.epochs):
        rng = random.Random(f"{seed}/{epoch}")
        examples = draw_epoch(run / "train.jsonl", preset.extra_share, rng)
        groups = group(examples, preset.batch_pieces, rng)
        for step in range(first_step if epoch == first_epoch else 0, len(groups)):
            progress = (epoch + (step + 1) / len(groups)) / preset.epochs
            schedule = min(progress / preset.warmup, (1 - progress) / (1 - preset.warmup))
            for settings in optimizer.param_groups:
                settings["lr"] = settings["peak"] * schedule

            batch = pad(groups[step], special["padding"])
            dropped = torch.rand(batch.pieces.shape) < preset.piece_dropout
            batch.pieces[:, 1:][dropped[:, 1:]] = special["unknown"]
            losses = [
                LOSS_WEIGHTS[task] * F.cross_entropy(s, gold, ignore_index=MASKED, reduction="sum")
                for task, (s, gold) in score(network, batch).items()
            ]
            loss = torch.stack(losses).sum() / (batch.labels["heads"] != MASKED).sum()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()

            if step % 20 == 0:
                report = f"epoch {epoch + 1} step {step}/{len(groups)} loss {loss.item():.3f}"
                print(time.strftime("%X"), report, flush=True)
            if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                checkpoint(epoch, step + 1)
                saved_at = time.monotonic()

        accuracy = evaluate(network, dev)
        print(time.strftime("%X"), f"epoch {epoch + 1} dev", json.dumps(accuracy), flush=True)
        if accuracy["labelled"] > best:
            best = accuracy["labelled"]
            save(network.state_dict(), run / "best.pt")
        checkpoint(epoch + 1, 0)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("preset", choices=PRESETS)
    arguments.add_argument("run", type=Path, help="the folder that `npm run dataset` filled")
    arguments.add_argument("--seed", type=int, default=1)
    given = arguments.parse_args()
    train(PRESETS[given.preset], given.run, given.seed)

"""What every training run does: follow a schedule, save checkpoints, and keep its best epoch."""

import json
import math
import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

CHECKPOINT_SECONDS = 240
REPORT_STEPS = 50

type Map = Callable[[Callable[[Any], Any], Sequence[Any]], Iterator[Any]]


@dataclass
class Training[Group]:
    network: nn.Module  # what `best.pt` holds
    trained: nn.Module  # the network, with whatever else learns beside it
    optimizers: Sequence[Optimizer]  # each of their groups names its "peak" rate
    epochs: int
    warmup: float | None  # the share of training in which the rate rises; None keeps it constant
    draw_epoch: Callable[[random.Random], Sequence[Group]]
    loss: Callable[[Group, float], Tensor]  # of a group, given the share of the peak rate
    evaluate: Callable[[], dict[str, float]]
    patience: int | None = None  # training stops after this many epochs with no gain on dev
    clip: float | None = 1.0
    # A step takes this many groups, each on a thread. A small network gains more by that than by
    # sharing out each operator.
    side_by_side: int = 1
    chosen_by: str | None = "labelled"  # the best epoch has most of this; with None, it is the last


def save(state: object, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def report(*message: object) -> None:
    print(time.strftime("%X"), *message, flush=True)


def take_step[Group](
    training: Training[Group], groups: Sequence[Group], progress: float, for_each: Map
) -> float:
    warmup = training.warmup
    schedule = min(progress / warmup, (1 - progress) / (1 - warmup)) if warmup else 1.0

    def learn(group: Group) -> float:
        loss = training.loss(group, schedule) / len(groups)
        torch.autograd.backward(loss)
        return loss.item()

    def update(optimizer: Optimizer) -> None:
        for settings in optimizer.param_groups:
            settings["lr"] = settings["peak"] * schedule
        optimizer.step()
        optimizer.zero_grad()

    loss: float = sum(for_each(learn, groups))
    if training.clip:
        weights = training.trained.parameters()
        dense = [p for p in weights if p.grad is not None and not p.grad.is_sparse]
        nn.utils.clip_grad_norm_(dense, training.clip)
    list(for_each(update, training.optimizers))
    return loss


def fit[Group](training: Training[Group], run: Path, seed: int) -> None:
    """Starts from the run's checkpoint if it has one, and ends as an unbroken run would."""
    parts: list[nn.Module | Optimizer] = [training.trained, *training.optimizers]
    first_epoch, first_step, best, since_best = 0, 0, -math.inf, 0
    run.mkdir(parents=True, exist_ok=True)
    if (run / "checkpoint.pt").exists():
        state = torch.load(run / "checkpoint.pt")
        for part, saved in zip(parts, state["parts"], strict=True):
            part.load_state_dict(saved)
        torch.set_rng_state(state["random"])
        first_epoch, first_step, best = state["position"]
        since_best = state.get("since best", 0)
        del state

    def checkpoint(epoch: int, step: int) -> None:
        state = {
            "parts": [part.state_dict() for part in parts],
            "random": torch.get_rng_state(),
            "position": (epoch, step, best),
            "since best": since_best,
        }
        save(state, run / "checkpoint.pt")

    abreast = training.side_by_side
    torch.set_num_threads(max(1, torch.get_num_threads() // abreast))
    # Each thread gets its own OpenMP team, and teams that outnumber the cores sleep between jobs.
    for_each: Map = ThreadPoolExecutor(abreast).map if abreast > 1 else map
    saved_at = time.monotonic()
    for epoch in range(first_epoch, training.epochs):
        if since_best == training.patience:
            report(f"stopped early: epoch {epoch - since_best} was the best")
            return
        groups = training.draw_epoch(random.Random(f"{seed}/{epoch}"))
        steps = [groups[start : start + abreast] for start in range(0, len(groups), abreast)]
        for step in range(first_step if epoch == first_epoch else 0, len(steps)):
            progress = (epoch + (step + 1) / len(steps)) / training.epochs
            loss = take_step(training, steps[step], progress, for_each)
            if step % REPORT_STEPS == 0:
                report(f"epoch {epoch + 1} step {step}/{len(steps)} loss {loss:.3f}")
            if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                checkpoint(epoch, step + 1)
                saved_at = time.monotonic()

        training.network.eval()
        with torch.no_grad():
            accuracy = training.evaluate()
        training.network.train()
        report(f"epoch {epoch + 1} dev", json.dumps(accuracy))
        since_best += 1
        merit = accuracy[training.chosen_by] if training.chosen_by else epoch
        if merit > best:
            best, since_best = merit, 0
            save(training.network.state_dict(), run / "best.pt")
        checkpoint(epoch + 1, 0)

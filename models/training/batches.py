"""Reads the examples that `npm run dataset` wrote, and pads them into batches by length."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

Example = dict[str, Any]

MASKED = -1
VERY_NEGATIVE = -1e4
LABELS = ("heads", "relations", "upos", "xpos", "feats", "lemmas")


@dataclass
class Batch:
    pieces: Tensor
    padding_bias: Tensor
    first: Tensor
    last: Tensor
    labels: dict[str, Tensor]
    lemma_choices: Tensor  # rows of (word in the flat batch, a rule that applies to it)


def draw_epoch(path: Path, extra_share: float, rng: random.Random) -> list[Example]:
    """One version of each sentence, and of a share of the other treebanks' sentences."""
    examples = []
    with path.open() as lines:
        for sentence in map(json.loads, lines):
            versions = sentence["versions"]
            if versions and (not sentence["extra"] or rng.random() < extra_share):
                examples += rng.choices(versions, [version["share"] for version in versions])
    return examples


def group(examples: list[Example], batch_pieces: int, rng: random.Random) -> list[list[Example]]:
    groups: list[list[Example]] = [[]]
    width = 0
    for example in sorted(examples, key=lambda e: len(e["pieces"]) + 2 * rng.random()):
        width = max(width, len(example["pieces"]))
        if groups[-1] and width * (len(groups[-1]) + 1) > batch_pieces:
            groups.append([])
        groups[-1].append(example)
    rng.shuffle(groups)
    return groups


def pad(examples: list[Example], padding: int) -> Batch:
    def column(name: str, fill: int) -> Tensor:
        width = max(len(example[name]) for example in examples)
        return torch.tensor([e[name] + [fill] * (width - len(e[name])) for e in examples])

    pieces, first = column("pieces", padding), column("first", 0)
    row_start = torch.arange(len(examples))[:, None] * pieces.shape[1]
    choices = [
        (row * first.shape[1] + word, rule)
        for row, example in enumerate(examples)
        for word, rules in enumerate(example["lemmaChoices"])
        for rule in rules
    ]
    return Batch(
        pieces=pieces,
        padding_bias=(pieces == padding) * VERY_NEGATIVE,
        first=first + row_start,
        last=column("last", 0) + row_start,
        labels={name: column(name, MASKED) for name in LABELS},
        lemma_choices=torch.tensor(choices, dtype=torch.long).view(-1, 2),
    )

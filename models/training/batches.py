"""Reads the examples that `npm run dataset` wrote, and pads them into batches by length."""

import json
import random
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from tasks import MASKED, TASKS, VERY_NEGATIVE, ByTask

Example = dict[str, Any]


class Inputs(NamedTuple):
    pieces: Tensor
    padding_bias: Tensor
    first: Tensor
    last: Tensor


@dataclass
class Batch:
    inputs: Inputs
    words: Tensor | None
    labels: ByTask
    lemma_choices: Tensor  # rows of (word in the flat batch, a rule that applies to it)


def read_lines(path: Path) -> list[Example]:
    with path.open() as lines:
        return [json.loads(line) for line in lines]


def draw_epoch(path: Path, extra_share: float, rng: random.Random) -> list[Example]:
    """One version of each sentence, and of a share of the other treebanks' sentences."""
    examples = []
    with path.open() as lines:
        for sentence in map(json.loads, lines):
            versions = sentence["versions"]
            if versions and (not sentence["extra"] or rng.random() < extra_share):
                examples += rng.choices(versions, [version["share"] for version in versions])
    return examples


def group(
    examples: list[Example], size: int, rng: random.Random, by: str = "pieces"
) -> list[list[Example]]:
    """Batches of sentences of about one length, each with up to `size` items of the column `by`."""
    groups: list[list[Example]] = [[]]
    width = 0
    for example in sorted(examples, key=lambda e: len(e[by]) + 2 * rng.random()):
        width = max(width, len(example[by]))
        if groups[-1] and width * (len(groups[-1]) + 1) > size:
            groups.append([])
        groups[-1].append(example)
    rng.shuffle(groups)
    return groups


def integers(rows: list[Any]) -> Tensor:
    """NumPy reads nested lists faster than PyTorch."""
    return torch.from_numpy(np.array(rows, np.int64))


def column(examples: list[Example], name: str, fill: int) -> Tensor:
    width = max(len(example[name]) for example in examples)
    return integers([e[name] + [fill] * (width - len(e[name])) for e in examples])


def pad_inputs(examples: list[Example], padding: int) -> Inputs:
    pieces = column(examples, "pieces", padding)
    row_start = torch.arange(len(examples))[:, None] * pieces.shape[1]
    first, last = (column(examples, name, 0) + row_start for name in ("first", "last"))
    return Inputs(pieces, (pieces == padding) * VERY_NEGATIVE, first, last)


def pad_words(examples: list[Example]) -> Tensor:
    return pad_sequence([integers(each["words"]) for each in examples], batch_first=True)


def narrowed(x: Tensor) -> Tensor:
    """An input as an exported network takes it: WebGPU has no 64-bit integers."""
    return x if x.is_floating_point() else x.int()


def flat_choices(sentences: list[list[list[int]]], width: int) -> Tensor:
    """From each word's lemma rules to rows of (word in the flat batch, rule)."""
    by_word = [rules for words in sentences for rules in words + [[]] * (width - len(words))]
    places = np.arange(len(by_word)).repeat([len(rules) for rules in by_word])
    return torch.from_numpy(np.stack([places, np.fromiter(chain(*by_word), np.int64)], 1))


def pad(examples: list[Example], padding: int) -> Batch:
    inputs = pad_inputs(examples, padding)
    return Batch(
        inputs,
        pad_words(examples) if "words" in examples[0] else None,
        {task: column(examples, task, MASKED) for task in TASKS},
        flat_choices([example["lemmaChoices"] for example in examples], inputs.first.shape[1]),
    )

"""Prints PyTorch's scores for each word of a run's dev examples, which go in as one batch."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import torch

from batches import read_lines
from export import OUTPUTS, load_network, named_inputs
from presets import PRESETS

name, encoder, run, checkpoints = sys.argv[1], sys.argv[2], *map(Path, sys.argv[3:])
preset = replace(PRESETS[name], encoder=encoder)
examples = read_lines(run / "dev.jsonl")
with torch.no_grad():
    scores = load_network(preset, run, checkpoints)(**named_inputs(preset, examples, run))


def numbers(output: str) -> list[float]:
    found = []
    for example, rows in zip(examples, getattr(scores, output), strict=True):
        words = len(example["first"])
        found += rows[:words, : words if output == "arcs" else None].flatten().tolist()
    return found


print(json.dumps({output: numbers(output) for output in OUTPUTS}))

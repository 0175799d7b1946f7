"""Prints the words a second of a model's network in PyTorch fp32, at its best batch size.

Only the network is timed, on examples read from standard input. Its weights are random, which
makes no difference to its speed.
"""

import json
import os
import random
import sys
import time
from pathlib import Path

import torch

from batches import group, pad_inputs
from network import Network
from presets import PRESETS

folder = Path(sys.argv[1])
torch.set_num_threads(len(os.sched_getaffinity(0)))
network = Network(PRESETS[folder.name], folder).eval()
padding = json.loads((folder / "model.json").read_bytes())["special"]["padding"]
examples = json.load(sys.stdin)


@torch.inference_mode()
def words_a_second(batch_pieces):
    batches = [
        pad_inputs(each, padding) for each in group(examples, batch_pieces, random.Random(1))
    ]
    started = time.perf_counter()
    for batch in batches:
        network(*batch)
    return sum(len(example["first"]) for example in examples) / (time.perf_counter() - started)


print(max(words_a_second(size) for size in (128, 256, 512)))

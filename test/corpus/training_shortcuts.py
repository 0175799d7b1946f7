"""Prints how far each of training's shortcuts is from the plain way, in outputs and gradients."""

import json
import sys
from pathlib import Path

import torch

from batches import pad_words, read_lines
from presets import PAT_CHARS
from recurrent import NARROW, BiLstm
from words import WordInputs


def gap(module, inputs):
    found = []
    for training in (True, False):
        torch.manual_seed(1)
        output = module.train(training)(*inputs)
        leaves = [*module.parameters(), *(x for x in inputs if x.requires_grad)]
        found.append([output, *torch.autograd.grad(output, leaves, torch.randn(output.shape))])
    return max(((a - b).norm() / b.norm()).item() for a, b in zip(*found, strict=True))


run = Path(sys.argv[1])
is_real = torch.arange(7) < torch.tensor([[7], [4], [1]])
gaps = {
    "lstm": gap(BiLstm(5, NARROW + 1), [torch.randn(3, 7, 5, requires_grad=True), is_real]),
    "spelling": gap(WordInputs(PAT_CHARS, run), [pad_words(read_lines(run / "dev.jsonl")[:50])]),
}
print(json.dumps(gaps))

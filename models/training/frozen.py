"""A frozen encoder's output on a run's examples, computed once for all its presets and seeds."""

import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from batches import Example, group, pad_inputs, read_lines
from loop import report, save
from network import Network
from precision import fastest_precision

BATCH_PIECES = 1500

Key = tuple[tuple[int, ...], tuple[int, ...]]


def key_of(example: Example) -> Key:
    return tuple(example["pieces"]), tuple(example["first"])


@torch.no_grad()
def encode_all(network: Network, examples: list[Example], padding: int) -> Tensor:
    """A row for each word."""
    report(f"encoding {len(examples)} sentences")
    network.encoder.eval()
    rows = {}
    for batch in group(examples, BATCH_PIECES, random.Random(1)):
        with fastest_precision():
            encoded = network.encode(*pad_inputs(batch, padding))
        for example, vectors in zip(batch, encoded.half(), strict=True):
            rows[key_of(example)] = vectors[: len(example["first"])]
    return torch.cat([rows[key_of(example)] for example in examples])


class FrozenOutput:
    def __init__(self, network: Network, run: Path, padding: int) -> None:
        train = [each for line in read_lines(run / "train.jsonl") for each in line["versions"]]
        examples = {key_of(each): each for each in train + read_lines(run / "dev.jsonl")}
        file = run / f"encoded-{len(network.encoder.layers)}-{network.preset.averaged_layers}.pt"
        if not file.exists():
            network.load_encoder(run)
            save(encode_all(network, list(examples.values()), padding), file)
        sentences = torch.load(file, mmap=True).split([len(first) for _, first in examples])
        self.vectors: dict[Key, Tensor] = dict(zip(examples, sentences, strict=True))
        if network.standardiser:
            sample = torch.cat([self.vectors[key_of(each)] for each in train[::4]])
            network.standardiser.fit(sample.float())

    def of(self, examples: list[Example]) -> Tensor:
        """What `Network.encode` gives for these examples."""
        rows = [self.vectors[key_of(example)] for example in examples]
        return pad_sequence(rows, batch_first=True).float()

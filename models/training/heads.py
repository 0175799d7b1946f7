"""The top of every parser: from a vector for each word to the scores of its arcs and labels."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from encoder import Dropout
from presets import HeadShape

REACH = 50  # Parsing as Tagging's offsets; one more class on each side stands for "farther"
OFFSET_TAGS = 2 * REACH + 3


class Scores(NamedTuple):
    """Unnormalised scores, each for [sentence, word, ...]."""

    arcs: Tensor  # [..., head]; a word that heads itself, at offset 0, is the root
    relation_queries: Tensor  # [..., relation * width]; times the head's key, a relation's score
    relation_keys: Tensor
    upos: Tensor
    xpos: Tensor
    feats: Tensor
    lemmas: Tensor
    # Only training reads the rest.
    offsets: Tensor  # the part of `arcs` that comes from the offset tags
    states: Tensor  # the vectors that the heads read


def offset_classes(words: int, reach: int) -> Tensor:
    """For each word and each other, where the other stands: from 0, `reach` words before."""
    position = torch.arange(words)
    offset = position[None, :] - position[:, None]
    return offset.float().clamp(-reach, reach).long() + reach  # WebGPU clamps only floats


def offset_scores(tagger: nn.Module, words: Tensor) -> Tensor:
    """Each word's score for each head, which is that of the offset tag that points to it."""
    tag_of_arc = offset_classes(words.shape[1], REACH + 1).expand(words.shape[0], -1, -1)
    tags: Tensor = tagger(words)
    return tags.float().gather(2, tag_of_arc)


def read_labels(folder: Path) -> dict[str, list[Any]]:
    labels: dict[str, list[Any]] = json.loads((folder / "model.json").read_bytes())["labels"]
    return labels


def tag_sizes(labels: dict[str, list[Any]]) -> list[int]:
    return [len(labels[name]) for name in ("upos", "xpos", "feats", "lemmaRules")]


class Heads(nn.Module):
    def __init__(self, width: int, shape: HeadShape, folder: Path) -> None:
        """Sized by the labels of a run's or a model's folder."""
        super().__init__()
        labels = read_labels(folder)
        self.shape = shape
        dropout = Dropout(shape.dropout)

        def head(inner: int, outputs: int) -> nn.Sequential:
            if not shape.deep:
                return nn.Sequential(nn.Linear(width, outputs, bias=False))
            layers = nn.Linear(width, inner), nn.GELU(), dropout, nn.Linear(inner, outputs)
            return nn.Sequential(*layers)

        self.offsets = head(384, OFFSET_TAGS)
        if shape.arc_width:
            self.arc_queries = head(shape.arc_width, shape.arc_width)
            # The queries' last layer serves both sides of the product.
            self.arc_keys = head(shape.arc_width, shape.arc_width)[:3]
        self.relation_queries = head(256, len(labels["relations"]) * shape.relation_width)
        self.relation_keys = head(256, shape.relation_width)
        self.tag_sizes = tag_sizes(labels)
        self.tags = head(768, sum(self.tag_sizes))

    def forward(self, words: Tensor, for_tags: Tensor) -> Scores:
        arcs = offsets = offset_scores(self.offsets, words)
        if self.shape.arc_width:
            queries, keys = self.arc_queries(words).float(), self.arc_keys(words).float()
            with torch.autocast("cpu", enabled=False):
                arcs = offsets + queries @ keys.transpose(1, 2) * self.shape.arc_width**-0.5

        upos, xpos, feats, lemmas = self.tags(for_tags).float().split(self.tag_sizes, dim=2)
        relations = self.relation_queries(words).float()
        # The constant lets a word's relation be scored before its head has anything to say.
        relation_keys = (self.relation_keys(words).float() + 1) * (2 / self.shape.relation_width)
        return Scores(arcs, relations, relation_keys, upos, xpos, feats, lemmas, offsets, words)

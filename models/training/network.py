"""The parser's network: an encoder, and heads that score arcs and labels for each word."""

import json
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from encoder import Dropout, Encoder
from presets import Preset

REACH = 50  # Parsing as Tagging's offsets; one more class on each side stands for "farther"


class Scores(NamedTuple):
    """Unnormalised scores, each for [sentence, word, ...]."""

    arcs: Tensor  # [..., head]; a word that heads itself, at offset 0, is the root
    relation_queries: Tensor  # [..., relation * width]; times the head's key, a relation's score
    relation_keys: Tensor
    upos: Tensor
    xpos: Tensor
    feats: Tensor
    lemmas: Tensor
    offsets: Tensor  # the part of `arcs` that comes from the offset tags


class Network(nn.Module):
    def __init__(self, preset: Preset, folder: Path) -> None:
        """With random weights, sized by the labels and pieces of a run's or a model's folder."""
        super().__init__()
        labels = json.loads((folder / "model.json").read_bytes())["labels"]
        pieces = len(json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"])
        self.preset = preset
        self.encoder = Encoder(preset.encoder, preset.layers, pieces, preset.encoder_dropout)
        self.dropout = Dropout(preset.head_dropout)
        width = self.encoder.width

        def hidden(inner: int, outputs: int) -> nn.Sequential:
            layers = nn.Linear(width, inner), nn.GELU(), self.dropout, nn.Linear(inner, outputs)
            return nn.Sequential(*layers)

        self.offsets = hidden(384, 2 * REACH + 3)
        if preset.biaffine:
            self.arc_queries = hidden(preset.arc_width, preset.arc_width)
            self.arc_keys = nn.Sequential(
                nn.Linear(width, preset.arc_width), nn.GELU(), self.dropout
            )
        self.relation_queries = hidden(256, len(labels["relations"]) * preset.relation_width)
        self.relation_keys = hidden(256, preset.relation_width)
        self.tag_sizes = [len(labels[name]) for name in ("upos", "xpos", "feats", "lemmaRules")]
        self.tags = hidden(768, sum(self.tag_sizes))
        self.spelling = nn.Linear(width, width, bias=False)

    def forward(self, pieces: Tensor, padding_bias: Tensor, first: Tensor, last: Tensor) -> Scores:
        """`first` and `last` index each word's first and last piece in the flat `pieces`."""
        layers = self.encoder(pieces, padding_bias)
        top = layers[-1].flatten(0, 1)
        words = self.dropout((F.embedding(first, top) + F.embedding(last, top)) * 0.5)
        # Endings decide features and lemmas, and the lowest layer still knows them.
        endings = F.embedding(last, layers[0].flatten(0, 1))
        tags = self.tags(words + self.spelling(self.dropout(endings))).float()

        position = torch.arange(first.shape[1])
        offset = (position[None, :] - position[:, None]).float().clamp(-REACH - 1, REACH + 1)
        tag_of_arc = (offset + REACH + 1).long().expand(first.shape[0], -1, -1)
        arcs = offsets = self.offsets(words).float().gather(2, tag_of_arc)
        if self.preset.biaffine:
            queries, keys = self.arc_queries(words).float(), self.arc_keys(words).float()
            with torch.autocast("cpu", enabled=False):
                arcs = offsets + queries @ keys.transpose(1, 2) * self.preset.arc_width**-0.5

        upos, xpos, feats, lemmas = tags.split(self.tag_sizes, dim=2)
        relation_queries = self.relation_queries(words).float()
        # The constant lets a word's relation be scored before its head has anything to say.
        relation_keys = (self.relation_keys(words).float() + 1) * (2 / self.preset.relation_width)
        return Scores(arcs, relation_queries, relation_keys, upos, xpos, feats, lemmas, offsets)

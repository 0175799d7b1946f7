"""The top of the thesis's parsers: one linear layer for the offsets, and one for the relations."""

from pathlib import Path

import torch
from torch import Tensor, nn

from encoder import Dropout
from heads import OFFSET_TAGS, Scores, offset_scores, read_labels, tag_sizes
from presets import TaggerShape


class Tagger(nn.Module):
    own_place: Tensor

    def __init__(self, width: int, read: int, shape: TaggerShape, folder: Path) -> None:
        """`width` is that of a word's state, and `read` that of the vector it was made from."""
        super().__init__()
        labels = read_labels(folder)
        relations = len(labels["relations"])
        dropout = Dropout(shape.dropout)
        self.mlp = nn.Sequential()
        for size in shape.hidden:
            self.mlp.extend([nn.Linear(width, size), nn.ReLU(), dropout])
            width = size
        self.offsets = nn.Linear(width, OFFSET_TAGS)
        self.as_dependent = nn.Linear(width, relations)
        self.as_head = nn.Linear(width, relations, bias=False) if shape.reads_head else None
        self.register_buffer("own_place", torch.eye(relations), persistent=False)
        self.tag_sizes = tag_sizes(labels)
        self.tags = nn.Linear(read, sum(self.tag_sizes))

    def forward(self, states: Tensor, read: Tensor) -> Scores:
        x = self.mlp(states)
        arcs = offset_scores(self.offsets, x)
        # A linear layer over two joined words is the sum of a part for each. As a product, the
        # query of a relation is its dependent's part, then a 1 that picks out its head's.
        queries = self.as_dependent(x).float()[..., None]
        keys = torch.ones_like(queries[:, :, 0])
        if self.as_head:
            picks = self.own_place.expand(x.shape[0], x.shape[1], -1, -1)
            queries = torch.cat([queries, picks], 3)
            keys = torch.cat([keys, self.as_head(x).float()], 2)
        # The thesis has no tags or lemmas: they fill their columns, and teach the parser nothing.
        upos, xpos, feats, lemmas = self.tags(read.detach()).float().split(self.tag_sizes, dim=2)
        return Scores(arcs, queries.flatten(2), keys, upos, xpos, feats, lemmas, arcs, states)

"""The parser over a pretrained encoder, which reads subword pieces."""

import json
from pathlib import Path

from torch import Tensor, nn
from torch.nn import functional as F

from encoder import Dropout, Encoder
from heads import Heads, Scores
from presets import Preset


class Network(nn.Module):
    def __init__(self, preset: Preset, folder: Path) -> None:
        """With random weights, sized by the labels and pieces of a run's or a model's folder."""
        super().__init__()
        pieces = len(json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"])
        self.encoder = Encoder(preset.encoder, preset.layers, pieces, preset.encoder_dropout)
        self.dropout = Dropout(preset.heads.dropout)
        self.heads = Heads(self.encoder.width, preset.heads, folder)
        self.spelling = nn.Linear(self.encoder.width, self.encoder.width, bias=False)

    def forward(self, pieces: Tensor, padding_bias: Tensor, first: Tensor, last: Tensor) -> Scores:
        """`first` and `last` index each word's first and last piece in the flat `pieces`."""
        layers = self.encoder(pieces, padding_bias)
        top = layers[-1].flatten(0, 1)
        words = self.dropout((F.embedding(first, top) + F.embedding(last, top)) * 0.5)
        # Endings decide features and lemmas, and the lowest layer still knows them.
        endings = F.embedding(last, layers[0].flatten(0, 1))
        scores: Scores = self.heads(words, words + self.spelling(self.dropout(endings)))
        return scores

"""The parser over a pretrained encoder, which reads subword pieces."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from encoder import Dropout, Encoder
from heads import Heads, Scores
from presets import HeadShape, Preset
from recurrent import Recurrent
from tagger import Tagger
from words import WordInputs

SPREAD = 0.4  # the deviation of each channel, once standardised


class Standardiser(nn.Module):
    """Evens out a frozen encoder's channels: a few of XLM-R's are fifty times the others' size."""

    centre: Tensor
    scale: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("scale", torch.ones(width))

    def fit(self, vectors: Tensor) -> None:
        self.centre, self.scale = vectors.mean(0), SPREAD / vectors.std(0)

    def forward(self, x: Tensor) -> Tensor:
        return (x - self.centre) * self.scale


class Network(nn.Module):
    def __init__(self, preset: Preset, folder: Path) -> None:
        """With random weights, sized by the labels and pieces of a run's or a model's folder."""
        super().__init__()
        pieces = len(json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"])
        self.preset = preset
        self.encoder = Encoder(preset.encoder, preset.layers, pieces, preset.encoder_dropout)
        if preset.frozen:
            self.encoder.requires_grad_(False)
        self.standardiser = Standardiser(self.encoder.width) if preset.frozen else None
        self.dropout = Dropout(preset.dropout)
        self.words = WordInputs(preset.words, folder) if preset.words else None
        read = self.encoder.width + (self.words.width if self.words else 0)
        self.recurrent = Recurrent(read, preset.recurrent) if preset.recurrent else None
        width = self.recurrent.width if self.recurrent else read
        self.heads: Heads | Tagger
        if isinstance(preset.heads, HeadShape):
            self.heads = Heads(width, preset.heads, folder)
            self.spelling = nn.Linear(self.encoder.width, width, bias=False)
        else:
            self.heads = Tagger(width, read, preset.heads, folder)

    def learner(self) -> nn.Module:
        """What training changes, and so what a checkpoint holds."""
        if not self.preset.frozen:
            return self
        return nn.ModuleDict({name: m for name, m in self.named_children() if name != "encoder"})

    def load_encoder(self, run: Path) -> None:
        kept_pieces = json.loads((run / "kept-pieces.json").read_bytes())
        self.encoder.load_pretrained(self.preset.encoder, kept_pieces)

    def encode(self, pieces: Tensor, padding_bias: Tensor, first: Tensor, last: Tensor) -> Tensor:
        """The encoder's view of each word, for [sentence, word, channel].

        `first` and `last` index each word's first and last piece in the flat `pieces`.
        """
        layers = [layer.flatten(0, 1) for layer in self.encoder(pieces, padding_bias)]
        if self.preset.averaged_layers:
            top = layers[-self.preset.averaged_layers :]
            vectors = torch.stack([F.embedding(first, layer) for layer in top]).mean(0)
        else:
            vectors = (F.embedding(first, layers[-1]) + F.embedding(last, layers[-1])) * 0.5
        if isinstance(self.heads, Tagger):
            return vectors
        # Endings decide features and lemmas, and the lowest layer still knows them.
        return torch.cat([vectors, F.embedding(last, layers[0])], 2)

    def score(self, encoded: Tensor, first: Tensor, words: Tensor | None = None) -> Scores:
        """Everything above the encoder."""
        read = encoded[..., : self.encoder.width]
        if self.standardiser:
            read = self.standardiser(read)
        if self.words:
            read = torch.cat([read, self.words(words)], 2)
        # Padding points at a piece that comes before its sentence's first word.
        states = self.recurrent(read, first >= first[:, :1]) if self.recurrent else read
        states = self.dropout(states)
        if isinstance(self.heads, Heads):
            read = states + self.spelling(self.dropout(encoded[..., self.encoder.width :]))
        scores: Scores = self.heads(states, read)
        return scores

    def forward(
        self,
        pieces: Tensor,
        padding_bias: Tensor,
        first: Tensor,
        last: Tensor,
        words: Tensor | None = None,
    ) -> Scores:
        return self.score(self.encode(pieces, padding_bias, first, last), first, words)

"""A small parser that reads whole words, each as the sum of its traits' vectors."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from heads import Heads, Scores, offset_classes
from presets import StudentPreset

HEAD_WIDTH = 32
ATTENTION_REACH = 24  # attention tells offsets apart up to here
WAVES = 16
MOST_WORDS = 256


class Layer(nn.Module):
    own_tap: Tensor

    def __init__(self, preset: StudentPreset) -> None:
        super().__init__()
        width, self.heads = preset.width, preset.attention_heads
        self.attention_norm = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * self.heads * HEAD_WIDTH, bias=False)
        self.mix = nn.Linear(self.heads * HEAD_WIDTH, width, bias=False)
        # Each head starts out with its own taste for near words.
        distance = torch.arange(-ATTENTION_REACH, ATTENTION_REACH + 1).abs().log1p()
        self.offset_bias = nn.Parameter(-distance[:, None] * torch.linspace(0.5, 2.5, self.heads))
        self.output_norm = nn.LayerNorm(width)
        self.neighbours = nn.Parameter(0.4 * torch.randn(2, width))
        self.register_buffer("own_tap", torch.ones(width), persistent=False)
        self.widen = nn.Linear(width, preset.inner_width, bias=False)
        self.narrow = nn.Linear(preset.inner_width, width, bias=False)

    def forward(self, x: Tensor, offsets: Tensor) -> Tensor:
        seen, size = self.attention_norm(x), self.heads * HEAD_WIDTH
        # Three products, because cutting up the result of one costs more.
        by_head = [
            F.linear(seen, weights).view(x.shape[0], -1, self.heads, HEAD_WIDTH).transpose(1, 2)
            for weights in (self.qkv.weight[at : at + size] for at in (0, size, 2 * size))
        ]
        bias = F.embedding(offsets, self.offset_bias).permute(2, 0, 1)
        with torch.autocast("cpu", enabled=False):
            query, key, value = (part.float() for part in by_head)
            weights = (query @ key.transpose(2, 3) * HEAD_WIDTH**-0.5 + bias).softmax(3)
            attended = (weights @ value).transpose(1, 2)
        x = x + self.mix(attended.reshape(x.shape[0], -1, size))
        # A word sees its two neighbours channel by channel, which costs next to nothing.
        taps = torch.stack([self.neighbours[0], self.own_tap, self.neighbours[1]], 1)[:, None]
        channels = self.output_norm(x).transpose(1, 2)
        near = F.conv1d(channels, taps, padding=1, groups=self.widen.in_features).transpose(1, 2)
        output: Tensor = x + self.narrow(F.relu(self.widen(near)))
        return output


class Student(nn.Module):
    waves: Tensor

    def __init__(self, preset: StudentPreset, folder: Path) -> None:
        """With random weights, sized by the labels and traits of a run's or a model's folder."""
        super().__init__()
        traits = len(json.loads((folder / "traits.json").read_bytes()))
        self.traits = nn.Embedding(traits, preset.trait_width, sparse=True)
        nn.init.normal_(self.traits.weight, std=0.1)
        self.widen = nn.Linear(preset.trait_width, preset.width, bias=False)
        # A table, because a GPU's own sines are rough.
        angles = torch.arange(MOST_WORDS)[:, None] * torch.logspace(0.3, -1.7, WAVES)
        self.register_buffer("waves", torch.cat([angles.sin(), angles.cos()], 1), persistent=False)
        self.positions = nn.Linear(2 * WAVES, preset.width, bias=False)
        self.layers = nn.ModuleList(Layer(preset) for _ in range(preset.layers))
        self.norm = nn.LayerNorm(preset.width)
        self.heads = Heads(preset.width, preset.heads, folder)

    def forward(self, traits: Tensor) -> Scores:
        """`traits` is [sentence, word, kind]. The blanks that pad a row are read as words."""
        return self.score(self.traits(traits).sum(2))

    def score(self, words: Tensor) -> Scores:
        x = self.widen(words).float() + self.positions(self.waves[: words.shape[1]])
        offsets = offset_classes(words.shape[1], ATTENTION_REACH)
        for layer in self.layers:
            x = layer(x, offsets)
        x = self.norm(x)
        scores: Scores = self.heads(x, x)
        return scores

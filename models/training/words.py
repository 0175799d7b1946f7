"""What Parsing as Tagging reads beside the encoder: a word's given UPOS, form and characters."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn

from heads import read_labels
from presets import WordShape
from recurrent import BiLstm
from tasks import VERY_NEGATIVE

KERNEL = 3
RESERVED = 2  # the ids of padding and of the unknown


def table(rows: int, width: int) -> nn.Embedding:
    embedding = nn.Embedding(RESERVED + rows, width)
    nn.init.xavier_uniform_(embedding.weight)
    return embedding


class CharacterCnn(nn.Module):
    def __init__(self, characters: int, shape: WordShape) -> None:
        super().__init__()
        self.width = shape.filters
        self.characters = table(characters, shape.character_width)
        self.filters = nn.Conv1d(shape.character_width, shape.filters, KERNEL, padding=KERNEL // 2)

    def forward(self, characters: Tensor, is_real: Tensor) -> Tensor:
        found = self.filters(self.characters(characters).transpose(1, 2)).transpose(1, 2)
        return torch.where(is_real[..., None], found, VERY_NEGATIVE).amax(1) * is_real[:, :1]


class CharacterLstm(nn.Module):
    """The sum of a BiLSTM's states, each let through by a sigmoid gate."""

    def __init__(self, characters: int, shape: WordShape) -> None:
        super().__init__()
        self.width = 2 * shape.lstm_width
        self.characters = table(characters, shape.lstm_character_width)
        self.lstm = BiLstm(shape.lstm_character_width, shape.lstm_width)
        self.gate = nn.Linear(self.width, 1, bias=False)

    def forward(self, characters: Tensor, is_real: Tensor) -> Tensor:
        states = self.lstm(self.characters(characters), is_real)
        gated: Tensor = states * self.gate(states).sigmoid() * is_real[..., None]
        return gated.sum(1)


class WordInputs(nn.Module):
    def __init__(self, shape: WordShape, folder: Path) -> None:
        super().__init__()
        known = json.loads((folder / "words.json").read_bytes())
        self.upos = table(len(read_labels(folder)["upos"]), shape.upos_width)
        self.forms = table(len(known["forms"]), shape.form_width)
        spellers: list[CharacterCnn | CharacterLstm] = [
            CharacterCnn(len(known["characters"]), shape)
        ]
        if shape.lstm_width:
            spellers.append(CharacterLstm(len(known["characters"]), shape))
        self.spellers = nn.ModuleList(spellers)
        self.width = shape.upos_width + shape.form_width + sum(each.width for each in spellers)

    def spell(self, characters: Tensor) -> Tensor:
        return torch.cat([each(characters, characters > 0).float() for each in self.spellers], 1)

    def forward(self, words: Tensor) -> Tensor:
        """A row of `words` has the ids of a UPOS, of a form, and of its characters."""
        characters = words[..., 2:].flatten(0, 1)
        if self.training:
            # Half of a batch's words are repeats, and most of a word's row is padding.
            sized = torch.cat([(characters > 0).sum(1, keepdim=True), characters], 1)
            by_size, places = torch.unique(sized, dim=0, return_inverse=True)
            parts = [part[:, 1 : part[-1, 0] + KERNEL] for part in by_size.chunk(3)]
            spelt = torch.cat([self.spell(part) for part in parts])[places]
        else:
            spelt = self.spell(characters)
        spelt = spelt.view(words.shape[0], words.shape[1], -1)
        return torch.cat([self.upos(words[..., 0]), self.forms(words[..., 1]), spelt], 2)

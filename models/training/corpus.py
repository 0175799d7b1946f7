"""A student's sentences, held as flat columns with a row for each word, and cut into batches."""

import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from batches import read_lines

PADDING_STEP = 4  # as when parsing, so that a sentence ends in up to three blank words
BLANK = 0  # the trait that they have of each kind


@dataclass
class Words:
    """A batch, each part for [sentence, word, ...]."""

    rows: Tensor  # in the columns of the corpus
    is_word: Tensor
    traits: Tensor


class Corpus:
    def __init__(self, run: Path, name: str) -> None:
        self.examples = read_lines(run / name)
        self.traits = torch.tensor([form["traits"] for form in read_lines(run / "forms.jsonl")])
        self.forms = torch.tensor([form for each in self.examples for form in each["forms"]])
        self.lengths = torch.tensor([len(each["forms"]) for each in self.examples])
        self.starts = self.lengths.cumsum(0) - self.lengths
        self.padded = -(-self.lengths // PADDING_STEP) * PADDING_STEP

    def groups(self, batch_words: int, rng: random.Random) -> list[list[int]]:
        """Sentences of one padded length each, in a random order."""
        by_length = defaultdict(list)
        for sentence, length in enumerate(self.padded.tolist()):
            by_length[length].append(sentence)
        groups = []
        for length, sentences in by_length.items():
            rng.shuffle(sentences)
            count = -(-len(sentences) * length // batch_words)
            groups += [sentences[start::count] for start in range(count)]
        rng.shuffle(groups)
        return groups

    def batch(self, sentences: list[int]) -> Words:
        place = torch.arange(int(self.padded[sentences[0]]))
        is_word = place < self.lengths[sentences, None]
        rows = self.starts[sentences, None] + place * is_word
        return Words(rows, is_word, self.traits[self.forms[rows]].where(is_word[..., None], BLANK))

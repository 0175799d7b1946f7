"""Trains a student on the scores that `label.py` stored. Run it again to resume."""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from batches import flat_choices
from corpus import Corpus
from label import STATE_WIDTH, Columns
from loop import Training, fit
from precision import fastest_precision
from presets import STUDENTS, StudentPreset
from student import Student
from tasks import LOSS_WEIGHTS, MASKED, TASKS, ByTask, accuracy, choices

RARE_FORM = "form "  # the trait of a word that is not in the vocabulary
SIDE_BY_SIDE = 2


class Lesson(nn.Module):
    """A student, and how far it is from its teacher."""

    def __init__(self, student: Student, preset: StudentPreset) -> None:
        super().__init__()
        self.student = student
        self.temperature = preset.temperature
        self.to_teacher = nn.Linear(preset.width, STATE_WIDTH, bias=False)

    def forward(self, words: Tensor, is_word: Tensor, taught: Columns) -> tuple[Tensor, Tensor]:
        """The loss on the choices and that on the word vectors, each summed over the words."""
        with fastest_precision():
            scores = self.student.score(words)
            states = self.to_teacher(scores.states)
        heads = taught["heads"][..., 0].long().where(is_word, MASKED)
        loss = torch.zeros(is_word.shape)
        for task, own in choices(scores, heads).items():
            name = "heads" if task == "offsets" else task
            wanted = (taught[f"{name} scores"].float() / self.temperature).softmax(2)
            kept = taught[name].long().clamp(max=own.shape[2] - 1)
            given = own.log_softmax(2).gather(2, kept)
            # The teacher never learnt a relation for the root.
            counts = heads != torch.arange(heads.shape[1]) if task == "relations" else 1
            loss = loss - LOSS_WEIGHTS[task] * (wanted * given).sum(2) * counts
        gap = (states.float() - taught["states"]).square().mean(2)
        return (loss * is_word).sum(), (gap * is_word).sum()


def read_labels(run: Path, words: int) -> Columns:
    files = sorted((run / "labels").glob("*.pt"), key=lambda file: int(file.stem))
    shards = [torch.load(file, mmap=True) for file in files]
    columns = {name: torch.cat([shard[name] for shard in shards]) for name in shards[0]}
    if len(columns["heads"]) != words:
        raise SystemExit(f"{run} is not labelled to its end. Run label.py.")
    columns["states"] /= shards[0]["states"].float().std()
    return columns


def make_optimizers(lesson: Lesson, preset: StudentPreset) -> list[Optimizer]:
    table = lesson.student.traits.weight
    matrices = [m.weight for m in lesson.student.layers.modules() if isinstance(m, nn.Linear)]
    others = [p for p in lesson.parameters() if not any(p is q for q in [table, *matrices])]
    return [
        torch.optim.SparseAdam([{"params": [table], "peak": preset.table_rate}], betas=(0.8, 0.99)),
        *(
            torch.optim.Muon(
                [{"params": matrices[part::SIDE_BY_SIDE], "peak": preset.matrix_rate}],
                weight_decay=0.1,
                adjust_lr_fn="match_rms_adamw",
            )
            for part in range(SIDE_BY_SIDE)
        ),
        torch.optim.AdamW(
            [{"params": others, "peak": preset.other_rate}],
            betas=(0.9, 0.98),
            weight_decay=0,
            fused=True,
        ),
    ]


def score_dev(student: Student, dev: Corpus, batch_words: int) -> Iterator[tuple[ByTask, ByTask]]:
    gold = {task: torch.tensor([x for each in dev.examples for x in each[task]]) for task in TASKS}
    for sentences in dev.groups(batch_words, random.Random(1)):
        batch = dev.batch(sentences)
        labels = {task: gold[task][batch.rows].where(batch.is_word, MASKED) for task in TASKS}
        rules = [dev.examples[sentence]["lemmaChoices"] for sentence in sentences]
        lemma_choices = flat_choices(rules, batch.rows.shape[1])
        yield choices(student(batch.traits), labels["heads"], lemma_choices), labels


def distil(preset: StudentPreset, run: Path, seed: int) -> None:
    torch.manual_seed(seed)
    corpus, dev = Corpus(run, "corpus.jsonl"), Corpus(run, "dev.jsonl")
    labels = read_labels(run, len(corpus.forms))
    rare_form = json.loads((run / "traits.json").read_bytes()).index(RARE_FORM)
    student = Student(preset, run)
    lesson = Lesson(student, preset)

    def loss(sentences: list[int], schedule: float) -> Tensor:
        batch = corpus.batch(sentences)
        # Threads share the global generator in no fixed order.
        draws = torch.Generator().manual_seed(hash(tuple(sentences)))
        hidden = batch.is_word & (
            torch.rand(batch.rows.shape, generator=draws) < preset.form_dropout
        )
        batch.traits[..., 0][hidden] = rare_form
        distinct, places = torch.unique(batch.traits, return_inverse=True)
        words = nn.functional.embedding_bag(
            places.flatten(0, 1), student.traits(distinct), mode="sum"
        ).view(*batch.rows.shape, -1)
        taught = {name: rows[batch.rows] for name, rows in labels.items()}
        on_choices, on_states = lesson(words, batch.is_word, taught)
        total: Tensor = on_choices + preset.state_weight * schedule * on_states
        return total / preset.batch_words

    training = Training(
        network=student,
        trained=lesson,
        optimizers=make_optimizers(lesson, preset),
        epochs=preset.epochs,
        warmup=preset.warmup,
        draw_epoch=lambda rng: corpus.groups(preset.batch_words, rng),
        loss=loss,
        evaluate=lambda: accuracy(score_dev(student, dev, preset.batch_words)),
        side_by_side=SIDE_BY_SIDE,
    )
    fit(training, run, seed)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("preset", choices=STUDENTS)
    arguments.add_argument("run", type=Path, help="the folder that `label.py` labelled")
    arguments.add_argument("--seed", type=int, default=1)
    given = arguments.parse_args()
    distil(STUDENTS[given.preset], given.run, given.seed)

"""Scores a run's corpus with a teacher model, shard by shard. Run it again to resume."""

import argparse
import json
import random
from pathlib import Path

import onnx
import onnxruntime
import torch
from torch import Tensor
from torch.nn import functional as F

from batches import Example, column, flat_choices, group, narrowed, pad_inputs, read_lines
from heads import Scores
from loop import report, save
from tasks import MASKED, VERY_NEGATIVE, arc_choices, choices

SHARD_SENTENCES = 1000
BATCH_PIECES = 400
# How many of a word's likeliest choices are stored, with the logarithms of their probabilities.
KEPT = {"heads": 6, "relations": 5, "upos": 3, "xpos": 3, "feats": 4, "lemmas": 3}
STATE_WIDTH = 256
SAMPLE_SENTENCES = 400

Columns = dict[str, Tensor]  # each with a row for every word


def open_teacher(folder: Path) -> onnxruntime.InferenceSession:
    """A model's CPU graph, which also gives the vectors that its heads read, as its last output."""
    model = onnx.load(folder / "cpu.onnx")
    # A word's vector is the sum of those of its first and its last piece.
    first = next(node for node in model.graph.node if "first" in node.input)
    total = next(node for node in model.graph.node if first.output[0] in node.input)
    model.graph.output.append(onnx.ValueInfoProto(name=total.output[0]))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


class Teacher:
    def __init__(self, folder: Path, run: Path) -> None:
        self.session = open_teacher(folder)
        self.padding: int = json.loads((folder / "model.json").read_bytes())["special"]["padding"]
        self.lemma_choices = [form["lemmaChoices"] for form in read_lines(run / "forms.jsonl")]

    def score_batch(self, examples: list[Example]) -> Columns:
        inputs = pad_inputs(examples, self.padding)._asdict()
        feed = {name: narrowed(x).numpy() for name, x in inputs.items()}
        arcs, *labels, states = map(torch.from_numpy, self.session.run(None, feed))
        scores = Scores._make([arcs, *labels, arcs, states])
        heads = arc_choices(scores.arcs, column(examples, "forms", MASKED)).argmax(2)
        heads[column(examples, "forms", MASKED) == MASKED] = MASKED
        rules = [[self.lemma_choices[form] for form in example["forms"]] for example in examples]
        by_task = choices(scores, heads, flat_choices(rules, heads.shape[1]))
        columns = {"states": states}
        for task, kept in KEPT.items():
            enough = F.pad(by_task[task], (0, kept), value=VERY_NEGATIVE)
            top = enough.log_softmax(2).topk(kept)
            columns |= {task: top.indices.short(), f"{task} scores": top.values.half()}
        return columns

    @torch.inference_mode()
    def score(self, examples: list[Example]) -> Columns:
        for batch in group(examples, BATCH_PIECES, random.Random(1)):
            columns = self.score_batch(batch)
            for row, example in enumerate(batch):
                words = len(example["forms"])
                example["scored"] = {name: rows[row, :words] for name, rows in columns.items()}
        scored = [example.pop("scored") for example in examples]
        return {name: torch.cat([each[name] for each in scored]) for name in scored[0]}


def label(teacher: Teacher, run: Path, part: int, parts: int) -> None:
    corpus = read_lines(run / "corpus.jsonl")
    # The word vectors are stored along their principal axes, in a third of the room.
    sample = teacher.score(corpus[:SAMPLE_SENTENCES])["states"]
    mean, deviation = sample.mean(0), sample.std(0)
    _, axes = torch.linalg.eigh(((sample - mean) / deviation).T.cov())
    projection = axes.flip(1)[:, :STATE_WIDTH] / deviation[:, None]

    (run / "labels").mkdir(exist_ok=True)
    starts = range(0, len(corpus), SHARD_SENTENCES)
    for shard, start in list(enumerate(starts))[part - 1 :: parts]:
        file = run / "labels" / f"{shard}.pt"
        if not file.exists():
            columns = teacher.score(corpus[start : start + SHARD_SENTENCES])
            save(columns | {"states": ((columns["states"] - mean) @ projection).half()}, file)
            report(f"shard {shard + 1}/{len(starts)}")


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("teacher", type=Path, help="the teacher's model folder")
    arguments.add_argument("run", type=Path, help="the folder that `npm run dataset` filled")
    arguments.add_argument("--part", type=int, nargs=2, default=(1, 1), metavar=("N", "OF"))
    given = arguments.parse_args()
    label(Teacher(given.teacher, given.run), given.run, *given.part)

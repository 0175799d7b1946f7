"""The choices that a parser makes for each word, and how often it gets them right."""

from collections import Counter
from collections.abc import Iterable

import torch
from torch import Tensor

from heads import Scores

MASKED = -1
VERY_NEGATIVE = -1e4
TASKS = ("heads", "relations", "upos", "xpos", "feats", "lemmas")
# The offsets are also trained on their own, so that they stay a tagger in their own right.
LOSS_WEIGHTS = {
    "heads": 1.0,
    "offsets": 0.1,
    "relations": 1.0,
    "upos": 0.5,
    "xpos": 0.25,
    "feats": 0.5,
    "lemmas": 0.5,
}

ByTask = dict[str, Tensor]


def arc_choices(arcs: Tensor, heads: Tensor) -> Tensor:
    return arcs + (heads == MASKED)[:, None, :] * VERY_NEGATIVE


def choices(scores: Scores, heads: Tensor, lemma_choices: Tensor | None = None) -> ByTask:
    """Each task's scores, for [sentence, word, choice]. Relations are to the given `heads`.

    `lemma_choices` has rows of (word in the flat batch, a rule that applies to it).
    """
    keys = scores.relation_keys.take_along_dim(heads.clamp(min=0)[..., None], dim=1)
    queries = torch.unflatten(scores.relation_queries, 2, (-1, keys.shape[2]))
    lemmas = scores.lemmas
    if lemma_choices is not None:
        no_rule = torch.full_like(lemmas, VERY_NEGATIVE).flatten(0, 1)
        no_rule[lemma_choices[:, 0], lemma_choices[:, 1]] = 0
        lemmas = lemmas + no_rule.view(lemmas.shape)
    return {
        "heads": arc_choices(scores.arcs, heads),
        "offsets": arc_choices(scores.offsets, heads),
        "relations": (queries * keys[:, :, None]).sum(3),
        "upos": scores.upos,
        "xpos": scores.xpos,
        "feats": scores.feats,
        "lemmas": lemmas,
    }


def accuracy(batches: Iterable[tuple[ByTask, ByTask]]) -> dict[str, float]:
    """Each word's best choice against its label. Reported scores come from `albero eval`."""
    right: Counter[str] = Counter()
    words = 0
    for scores, labels in batches:
        hits = {task: scores[task].argmax(2) == labels[task] for task in TASKS}
        hits["offsets"] = scores["offsets"].argmax(2) == labels["heads"]
        is_word = labels["heads"] != MASKED
        hits["relations"] |= is_word & (labels["relations"] == MASKED)
        hits["labelled"] = hits["heads"] & hits["relations"]
        hits["labelled offsets"] = hits["offsets"] & hits["relations"]
        right.update({task: int(hit.sum()) for task, hit in hits.items()})
        words += int(is_word.sum())
    return {task: round(100 * count / words, 2) for task, count in right.items()}

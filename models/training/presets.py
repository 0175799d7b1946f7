"""A preset is everything that tells one training run from another."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class HeadShape:
    deep: bool  # each head has a hidden layer of its own
    arc_width: int  # of the biaffine scores; with 0, the relative offsets stand alone
    relation_width: int
    dropout: float


@dataclass(frozen=True)
class Preset:
    """A pretrained encoder, fine-tuned on treebanks."""

    encoder: str
    layers: int  # the encoder is cut to its first layers
    heads: HeadShape
    epochs: int
    batch_pieces: int
    encoder_rate: float
    head_rate: float
    layer_decay: float = 0.92  # each layer learns this much slower than the one above
    warmup: float = 0.04
    encoder_dropout: float = 0.1
    piece_dropout: float = 0.02
    extra_share: float = 0.5  # of the other treebanks' sentences, drawn anew each epoch


@dataclass(frozen=True)
class StudentPreset:
    """A small network that learns from a teacher's scores."""

    layers: int
    width: int
    trait_width: int
    attention_heads: int
    inner_width: int
    heads: HeadShape
    epochs: int
    batch_words: int
    matrix_rate: float
    table_rate: float
    other_rate: float
    warmup: float = 0.01
    temperature: float = 2.0
    state_weight: float = 3.0  # of matching the teacher's word vectors; it falls with the rate
    form_dropout: float = 0.08  # this share of words is read by its spelling alone


ACCURATE = Preset(
    encoder="FacebookAI/xlm-roberta-base",
    layers=10,
    heads=HeadShape(deep=True, arc_width=384, relation_width=64, dropout=0.2),
    epochs=12,
    batch_pieces=900,
    encoder_rate=1.2e-4,
    head_rate=1.5e-3,
)
PRESETS = {
    "accurate": ACCURATE,
    # Two short runs that show what the biaffine scores add to the offsets.
    "trial": replace(ACCURATE, epochs=1),
    "trial-offsets": replace(ACCURATE, epochs=1, heads=replace(ACCURATE.heads, arc_width=0)),
}
STUDENTS = {
    "fast": StudentPreset(
        layers=8,
        width=256,
        trait_width=192,
        attention_heads=5,
        inner_width=512,
        heads=HeadShape(deep=False, arc_width=128, relation_width=16, dropout=0.0),
        epochs=8,
        batch_words=4000,
        matrix_rate=3e-3,
        table_rate=1.2e-2,
        other_rate=2e-3,
    ),
}

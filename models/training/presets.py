"""A preset is everything that tells one training run from another."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Preset:
    encoder: str
    layers: int  # the encoder is cut to its first layers
    biaffine: bool  # add biaffine scores to those of the relative offsets
    epochs: int
    batch_pieces: int
    encoder_rate: float
    head_rate: float
    layer_decay: float = 0.92  # each layer learns this much slower than the one above
    warmup: float = 0.04
    encoder_dropout: float = 0.1
    head_dropout: float = 0.2
    piece_dropout: float = 0.02
    extra_share: float = 0.5  # of the other treebanks' sentences, drawn anew each epoch
    arc_width: int = 384
    relation_width: int = 64


PRESETS = {
    "accurate": Preset(
        encoder="FacebookAI/xlm-roberta-base",
        layers=10,
        biaffine=True,
        epochs=12,
        batch_pieces=900,
        encoder_rate=1.2e-4,
        head_rate=1.5e-3,
    ),
}
# Two short runs that show what the biaffine scores add to the offsets.
PRESETS["trial"] = replace(PRESETS["accurate"], epochs=1)
PRESETS["trial-offsets"] = replace(PRESETS["trial"], biaffine=False)

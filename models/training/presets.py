"""A preset is everything that tells one training run from another."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class HeadShape:
    deep: bool  # each head has a hidden layer of its own
    arc_width: int  # of the biaffine scores; with 0, the relative offsets stand alone
    relation_width: int
    dropout: float


@dataclass(frozen=True)
class TaggerShape:
    """Linear layers for offsets and relations, over one shared MLP."""

    hidden: tuple[int, ...] = ()
    dropout: float = 0.0
    reads_head: bool = False  # a relation is told by its head as well as by its dependent


@dataclass(frozen=True)
class WordShape:
    """Embeddings of a word's form and given UPOS, and networks over its characters."""

    form_width: int
    upos_width: int
    character_width: int
    filters: int
    lstm_character_width: int = 0
    lstm_width: int = 0  # of each direction; with 0, the CNN stands alone


@dataclass(frozen=True)
class RecurrentShape:
    layers: int
    width: int  # of each direction
    dropout: float  # between layers
    attention: bool = False


@dataclass(frozen=True)
class Adam:
    betas: tuple[float, float] = (0.9, 0.98)
    weight_decay: float = 0.01
    decoupled: bool = True  # AdamW, on matrices only; otherwise an L2 penalty on everything


@dataclass(frozen=True)
class Preset:
    """A parser over a pretrained encoder, trained on treebanks."""

    heads: HeadShape | TaggerShape
    dropout: float  # of the vectors that the heads read
    epochs: int
    encoder_rate: float  # 0 freezes the encoder
    head_rate: float
    encoder: str = "FacebookAI/xlm-roberta-base"
    layers: int | None = None  # the encoder is cut to its first layers
    # A word is the mean of this many top layers at its first piece. With 0, it is the mean of its
    # first and last piece in the top layer.
    averaged_layers: int = 0
    words: WordShape | None = None
    recurrent: RecurrentShape | None = None
    # A batch has sentences of one length, and this many pieces or this many sentences' worth.
    batch_pieces: int = 0
    batch_sentences: int = 0
    patience: int | None = None  # training stops after this many epochs with no gain on dev
    adam: Adam = Adam()
    clip: float | None = 1.0  # the gradient's greatest norm
    layer_decay: float = 0.92  # each layer learns this much slower than the one above
    warmup: float | None = 0.04  # the rate then falls to 0; with None, it never changes
    encoder_dropout: float = 0.1
    piece_dropout: float = 0.02
    extra_share: float = 0.5  # of the other treebanks' sentences, drawn anew each epoch

    @property
    def frozen(self) -> bool:
        return self.encoder_rate == 0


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


@dataclass(frozen=True)
class GeneratorPreset:
    """A language model over characters. The defaults are those of the generation thesis."""

    embedding: int
    layers: int
    width: int
    epochs: int
    sequence: int = 100
    batch: int = 64
    rate: float = 1e-3
    betas: tuple[float, float] = (0.9, 0.999)
    warmup: float | None = None
    clip: float | None = None
    carries_state: bool = False  # each sequence goes on from the last, as when writing


BIAFFINE = HeadShape(deep=True, arc_width=384, relation_width=64, dropout=0.2)
ACCURATE = Preset(
    layers=10,
    heads=BIAFFINE,
    dropout=0.2,
    epochs=12,
    batch_pieces=900,
    encoder_rate=1.2e-4,
    head_rate=1.5e-3,
)
FINETUNED = Preset(
    averaged_layers=1,
    heads=TaggerShape(),
    dropout=0.1,
    epochs=10,
    patience=5,
    batch_sentences=32,
    encoder_rate=5e-5,
    head_rate=5e-5,
    layer_decay=1.0,
    adam=Adam(betas=(0.9, 0.999), weight_decay=0.0),
    piece_dropout=0.0,
)
PAT_WORDS = WordShape(form_width=100, upos_width=40, character_width=50, filters=50)
PAT_CHARS = replace(PAT_WORDS, lstm_character_width=100, lstm_width=200)
PAT_LSTM = RecurrentShape(layers=3, width=600, dropout=0.3)
PAT = Preset(
    averaged_layers=4,
    words=PAT_WORDS,
    recurrent=PAT_LSTM,
    heads=TaggerShape(hidden=(500, 150), dropout=0.55, reads_head=True),
    dropout=0.0,
    epochs=100,
    patience=5,
    batch_sentences=64,
    encoder_rate=0.0,
    head_rate=2e-3,
    adam=Adam(betas=(0.7, 0.99), weight_decay=1e-5, decoupled=False),
    clip=None,
    warmup=None,
    piece_dropout=0.0,
)
PRESETS = {
    "accurate": ACCURATE,
    # Two short runs that show what the biaffine scores add to the offsets.
    "trial": replace(ACCURATE, epochs=1),
    "trial-offsets": replace(ACCURATE, epochs=1, heads=replace(BIAFFINE, arc_width=0)),
    # The experiments of the parsing thesis.
    "tagger-finetuned": FINETUNED,
    "tagger-frozen": replace(
        PAT, words=None, recurrent=replace(PAT_LSTM, layers=1), heads=TaggerShape()
    ),
    "pat": PAT,
    "pat-chars": replace(PAT, words=PAT_CHARS),
    "pat-attention": replace(PAT, words=PAT_CHARS, recurrent=replace(PAT_LSTM, attention=True)),
    # Every part of `pat-attention`, small enough to try a set-up in seconds.
    "tiny": replace(
        PAT,
        words=WordShape(8, 8, 8, 8, lstm_character_width=8, lstm_width=8),
        recurrent=RecurrentShape(layers=2, width=24, dropout=0.1, attention=True),
        heads=TaggerShape(hidden=(32,), reads_head=True),
        epochs=5,
        batch_sentences=2,
        head_rate=2e-2,
    ),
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
GENERATORS = {
    "generator": GeneratorPreset(
        embedding=64,
        layers=3,
        width=448,
        epochs=2,
        rate=4e-3,
        betas=(0.9, 0.98),
        warmup=0.02,
        clip=1.0,
        carries_state=True,
    ),
    "thesis": GeneratorPreset(embedding=256, layers=1, width=1024, epochs=20),
    "tiny": GeneratorPreset(
        embedding=16,
        layers=2,
        width=64,
        epochs=8,
        sequence=20,
        batch=8,
        rate=2e-2,
        carries_state=True,
    ),
}

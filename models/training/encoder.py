"""A BERT-like encoder, written out so that it trains fast on a CPU and exports to a plain graph."""

import json
import re
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

# These count positions from after the padding piece's id, and the others from 0.
ROBERTA_FAMILY = ("roberta", "xlm-roberta", "camembert")
FAMILIES = ("bert", "electra", *ROBERTA_FAMILY)


def fetch(encoder: str, file: str) -> Path:
    """A file of an encoder, which is a folder or a name on the Hugging Face hub."""
    return Path(encoder, file) if Path(encoder).is_dir() else Path(hf_hub_download(encoder, file))


def read_weights(encoder: str) -> dict[str, Tensor]:
    """By the names that every family shares."""
    try:
        stored = load_file(fetch(encoder, "model.safetensors"))
    except EntryNotFoundError, FileNotFoundError:
        stored = torch.load(fetch(encoder, "pytorch_model.bin"))

    def shared(key: str) -> str:
        key = re.sub(r"^(roberta|bert|electra)\.", "", key)
        return key.replace(".gamma", ".weight").replace(".beta", ".bias")

    return {shared(key): value for key, value in stored.items()}


class Dropout(nn.Module):
    """Cuts its masks from one long random strip: drawing them anew is slow on a CPU."""

    STRIP = 1 << 22
    strip: Tensor

    def __init__(self, rate: float) -> None:
        super().__init__()
        kept = torch.rand(self.STRIP) >= rate
        self.rate = rate
        self.register_buffer("strip", kept / (1 - rate), persistent=False)

    def forward(self, x: Tensor) -> Tensor:
        if not self.training or not self.rate:
            return x
        if x.numel() >= self.STRIP:
            return torch.cat([self(half) for half in x.flatten().chunk(2)]).view(x.shape)
        start = int(torch.randint(self.STRIP - x.numel(), ()))
        return x * self.strip[start : start + x.numel()].view(x.shape)


class Layer(nn.Module):
    def __init__(self, config: dict[str, Any], dropout: Dropout) -> None:
        super().__init__()
        width, inner = config["hidden_size"], config["intermediate_size"]
        self.heads: int = config["num_attention_heads"]
        self.head_width: int = width // self.heads
        self.qkv = nn.Linear(width, 3 * width)
        self.mix = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width, config["layer_norm_eps"])
        self.widen = nn.Linear(width, inner)
        self.narrow = nn.Linear(inner, width)
        self.output_norm = nn.LayerNorm(width, config["layer_norm_eps"])
        self.dropout = dropout

    def forward(self, x: Tensor, padding_bias: Tensor) -> Tensor:
        by_head = self.qkv(x).view(x.shape[0], -1, 3 * self.heads, self.head_width).transpose(1, 2)
        with torch.autocast("cpu", enabled=False):
            query, key, value = by_head.float().split(self.heads, dim=1)
            attended = F.scaled_dot_product_attention(query, key, value, padding_bias)
        joined = attended.transpose(1, 2).reshape(x.shape)
        x = self.attention_norm(x + self.dropout(self.mix(joined)))
        output: Tensor = self.output_norm(x + self.dropout(self.narrow(F.gelu(self.widen(x)))))
        return output


class Encoder(nn.Module):
    def __init__(self, name: str, layers: int | None, pieces: int, dropout: float) -> None:
        super().__init__()
        defaults = {"model_type": "bert", "layer_norm_eps": 1e-12}
        config: dict[str, Any] = defaults | json.loads(fetch(name, "config.json").read_bytes())
        self.width: int = config.get("hidden_size", 0)
        if (
            config["model_type"] not in FAMILIES
            or config["hidden_act"] != "gelu"
            or config.get("embedding_size", self.width) != self.width
        ):
            raise SystemExit(
                f"{name} is not built as BERT is. Choose an encoder with GELU and embeddings as "
                f"wide as its layers, of one of these types: {', '.join(FAMILIES)}."
            )
        is_roberta = config["model_type"] in ROBERTA_FAMILY
        self.first_position: int = config["pad_token_id"] + 1 if is_roberta else 0
        positions = config["max_position_embeddings"] - self.first_position
        self.pieces = nn.Embedding(pieces, self.width).requires_grad_(False)
        self.positions = nn.Parameter(torch.zeros(positions, self.width), requires_grad=False)
        self.norm = nn.LayerNorm(self.width, config["layer_norm_eps"])
        self.dropout = Dropout(dropout)
        self.layers = nn.ModuleList(
            Layer(config, self.dropout) for _ in range(config["num_hidden_layers"])[:layers]
        )

    def load_pretrained(self, name: str, kept_pieces: list[int]) -> None:
        source = read_weights(name)
        state = {
            "pieces.weight": source["embeddings.word_embeddings.weight"][kept_pieces],
            "positions": source["embeddings.position_embeddings.weight"][self.first_position :]
            + source["embeddings.token_type_embeddings.weight"][0],
        }
        parts = {
            "qkv": [f"attention.self.{part}" for part in ("query", "key", "value")],
            "mix": ["attention.output.dense"],
            "attention_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "output_norm": ["output.LayerNorm"],
        }
        for kind in ("weight", "bias"):
            state[f"norm.{kind}"] = source[f"embeddings.LayerNorm.{kind}"]
            for n in range(len(self.layers)):
                for ours, theirs in parts.items():
                    tensors = [source[f"encoder.layer.{n}.{part}.{kind}"] for part in theirs]
                    state[f"layers.{n}.{ours}.{kind}"] = torch.cat(tensors)
        self.load_state_dict(state)

    def forward(self, pieces: Tensor, padding_bias: Tensor) -> list[Tensor]:
        """The output of each layer. `padding_bias` is 0 on a piece and very negative on padding."""
        x = self.dropout(self.norm(self.pieces(pieces) + self.positions[: pieces.shape[1]]))
        outputs = []
        for layer in self.layers:
            x = layer(x, padding_bias[:, None, None, :])
            outputs.append(x)
        return outputs

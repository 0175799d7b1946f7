"""A RoBERTa encoder, written out so that it trains fast on a CPU and exports to a plain graph."""

import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F


class Dropout(nn.Module):
    """Cuts its masks from one long random strip: drawing them anew is slow on a CPU."""

    STRIP = 1 << 22
    strip: Tensor

    def __init__(self, rate: float) -> None:
        super().__init__()
        kept = torch.rand(self.STRIP) >= rate
        self.register_buffer("strip", kept / (1 - rate), persistent=False)

    def forward(self, x: Tensor) -> Tensor:
        if not self.training:
            return x
        start = int(torch.randint(self.STRIP - x.numel(), ()))
        return x * self.strip[start : start + x.numel()].view(x.shape)


class Layer(nn.Module):
    def __init__(self, width: int, inner: int, heads: int, dropout: Dropout) -> None:
        super().__init__()
        self.heads = heads
        self.head_width = width // heads
        self.qkv = nn.Linear(width, 3 * width)
        self.mix = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width)
        self.widen = nn.Linear(width, inner)
        self.narrow = nn.Linear(inner, width)
        self.output_norm = nn.LayerNorm(width)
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
    def __init__(self, name: str, layers: int, pieces: int, dropout: float) -> None:
        super().__init__()
        config = json.loads(Path(hf_hub_download(name, "config.json")).read_bytes())
        self.width: int = config["hidden_size"]
        self.first_position: int = config["pad_token_id"] + 1
        positions = config["max_position_embeddings"] - self.first_position
        self.pieces = nn.Embedding(pieces, self.width).requires_grad_(False)
        self.positions = nn.Parameter(torch.zeros(positions, self.width), requires_grad=False)
        self.norm = nn.LayerNorm(self.width)
        self.dropout = Dropout(dropout)
        self.layers = nn.ModuleList(
            Layer(
                self.width, config["intermediate_size"], config["num_attention_heads"], self.dropout
            )
            for _ in range(layers)
        )

    def load_pretrained(self, name: str, kept_pieces: list[int]) -> None:
        stored = load_file(hf_hub_download(name, "model.safetensors"))
        source = {key.removeprefix("roberta."): value for key, value in stored.items()}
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

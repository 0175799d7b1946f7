"""Gives the encoder whose config.json is in a folder random weights, named as on the hub."""

import json
import sys
from pathlib import Path

import torch
from safetensors.torch import save_file

folder = Path(sys.argv[1])
config = json.loads((folder / "config.json").read_bytes())
width, inner = config["hidden_size"], config["intermediate_size"]
torch.manual_seed(1)

tables = {
    "word": config["vocab_size"],
    "position": config["max_position_embeddings"],
    "token_type": 1,
}
weights = {
    f"embeddings.{name}_embeddings.weight": torch.randn(rows, width)
    for name, rows in tables.items()
}
norms = ["embeddings.LayerNorm"]
for layer in range(config["num_hidden_layers"]):
    prefix = f"encoder.layer.{layer}"
    norms += [f"{prefix}.attention.output.LayerNorm", f"{prefix}.output.LayerNorm"]
    linears = {f"attention.self.{part}": (width, width) for part in ("query", "key", "value")} | {
        "attention.output.dense": (width, width),
        "intermediate.dense": (width, inner),
        "output.dense": (inner, width),
    }
    for name, shape in linears.items():
        state = torch.nn.Linear(*shape).state_dict()
        weights |= {f"{prefix}.{name}.{kind}": value for kind, value in state.items()}
for name in norms:
    weights |= {f"{name}.weight": torch.ones(width), f"{name}.bias": torch.zeros(width)}

family = config["model_type"]
save_file({f"{family}.{name}": x for name, x in weights.items()}, folder / "model.safetensors")

"""Chooses between bfloat16 and 32-bit floats for a training step."""

import torch

BFLOAT16_INSTRUCTIONS = ("avx512_bf16", "amx_bf16")


def fastest_precision() -> torch.autocast:
    """A processor that has to imitate bfloat16 multiplies it forty times as slowly as floats."""
    has = torch.cpu.get_capabilities()
    enabled = any(has.get(name) for name in BFLOAT16_INSTRUCTIONS)
    return torch.autocast("cpu", torch.bfloat16, enabled)

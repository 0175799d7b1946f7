"""Evens out the inputs of each linear layer before they are rounded (SmoothQuant).

A few of an encoder's channels run tens of times higher than the rest, and would leave the others
only a few of the 256 levels. Each channel is divided by a factor that its weights then take up,
which changes no result in floats.
"""

import torch
from torch import Tensor, nn

from network import Network

FLOOR = 0.05  # keeps a channel that the sample never woke from being blown up


class Balanced(nn.Module):
    def __init__(self, linear: nn.Linear, input_peaks: Tensor) -> None:
        super().__init__()
        factor = ((input_peaks + FLOOR) / linear.weight.abs().amax(0).clamp(min=1e-6)).sqrt()
        linear.weight *= factor
        self.linear = linear
        self.shrink = nn.Parameter(1 / factor)

    def forward(self, x: Tensor) -> Tensor:
        output: Tensor = self.linear(x * self.shrink)
        return output


@torch.no_grad()
def balance(network: Network, sample: list[dict[str, Tensor]]) -> None:
    linears = {name: m for name, m in network.named_modules() if isinstance(m, nn.Linear)}
    peaks: dict[nn.Module, Tensor] = {m: torch.zeros(m.in_features) for m in linears.values()}

    def record(module: nn.Module, inputs: tuple[Tensor]) -> None:
        peaks[module] = peaks[module].maximum(inputs[0].abs().amax((0, 1)))

    hooks = [linear.register_forward_pre_hook(record) for linear in linears.values()]
    for inputs in sample:
        network(**inputs)
    for hook in hooks:
        hook.remove()
    for name, linear in linears.items():
        network.set_submodule(name, Balanced(linear, peaks[linear]))

"""BiLSTMs over padded rows, and the attention that may follow them."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from encoder import Dropout
from presets import RecurrentShape
from tasks import VERY_NEGATIVE
from unrolled import unrolled

NARROW = 256  # up to this width, PyTorch's own kernel trains faster


def for_lstm(x: Tensor) -> Tensor:
    """Autocast reaches an LSTM only where oneDNN runs it, so its input is cast here."""
    return x.bfloat16() if torch.is_autocast_enabled("cpu") else x


class BiLstm(nn.Module):
    """Mirrors each row within its own length, so that neither direction reads padding first.

    Packed sequences would do the same, but have no fast kernel on a CPU.
    """

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.ahead = nn.LSTM(inputs, width, batch_first=True)
        self.back = nn.LSTM(inputs, width, batch_first=True)

    def forward(self, x: Tensor, is_real: Tensor) -> Tensor:
        place = torch.arange(x.shape[0] * x.shape[1]).float().view(x.shape[0], -1)
        first = place[:, :1]
        last = first + is_real.float().sum(1, keepdim=True) - 1
        mirror = torch.where(is_real, first + last - place, place).long()

        def mirrored(rows: Tensor) -> Tensor:
            return F.embedding(mirror, rows.flatten(0, 1))

        x = for_lstm(x)
        return torch.cat([self.run(self.ahead, x), mirrored(self.run(self.back, mirrored(x)))], 2)

    def run(self, lstm: nn.LSTM, x: Tensor) -> Tensor:
        return unrolled(lstm, x) if self.training and lstm.hidden_size > NARROW else lstm(x)[0]


class Recurrent(nn.Module):
    def __init__(self, inputs: int, shape: RecurrentShape) -> None:
        super().__init__()
        self.width = 2 * shape.width
        self.layers = nn.ModuleList(
            BiLstm(self.width if depth else inputs, shape.width) for depth in range(shape.layers)
        )
        self.dropout = Dropout(shape.dropout)
        self.attention = nn.Linear(self.width, 1, bias=False) if shape.attention else None

    def forward(self, x: Tensor, is_word: Tensor) -> Tensor:
        for depth, layer in enumerate(self.layers):
            x = layer(self.dropout(x) if depth else x, is_word)
        if not self.attention:
            return x
        relevance = torch.where(is_word[..., None], self.attention(x).float().tanh(), VERY_NEGATIVE)
        # The weights average 1. Summing to 1, they would shrink each word by its sentence's length.
        return x * (relevance.softmax(1) * is_word.float().sum(1)[:, None, None])

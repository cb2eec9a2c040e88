"""Train a low-rank adapter for the reranker. This is the only code that needs PyTorch."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from summ_core.evaluation.training.adapting import Contest
from summ_core.meaning.bert import EPSILON, HEADS, LAYERS, Tensors

RANK, _SCALE = 8, 2.0
_RATE, _WARM_UP = 8e-4, 0.04  # AdamW's peak, and the share of the updates that lead up to it
_TEMPERATURE = 2.0  # the model's logits are too sure of themselves for labels like ours
_QUESTIONS_AN_UPDATE = 2


class AdaptedBert:
    """The graph of `meaning/bert.py`, frozen. Each linear layer gains two factors."""

    def __init__(self, weights: Tensors) -> None:
        self._frozen = {name: torch.tensor(tensor) for name, tensor in weights.items()}
        self.factors: dict[str, Any] = {}
        for name, matrix in sorted(weights.items()):
            if matrix.ndim == 2 and name.startswith(("bert.encoder", "bert.pooler")):
                layer, (outputs, inputs) = name.removesuffix(".weight"), matrix.shape
                down = (2 * torch.rand(RANK, inputs) - 1) / inputs**0.5
                self.factors[f"{layer}.down"] = down.requires_grad_()
                self.factors[f"{layer}.up"] = torch.zeros(outputs, RANK, requires_grad=True)

    def logits(self, inputs: Sequence[tuple[list[int], list[int]]]) -> Any:
        """The inputs lie end to end, so that no time goes on padding."""
        sizes = [len(ids) for ids, _ in inputs]
        x = sum(
            self._frozen[f"bert.embeddings.{kind}_embeddings.weight"][numbers]
            for kind, numbers in {
                "word": [token for ids, _ in inputs for token in ids],
                "token_type": [part for _, types in inputs for part in types],
                "position": [place for size in sizes for place in range(size)],
            }.items()
        )
        x = self._normalised(x, "bert.embeddings")
        for number in range(LAYERS):
            layer = f"bert.encoder.layer.{number}"
            seen = self._attended(x, sizes, f"{layer}.attention.self")
            if number == LAYERS - 1:
                firsts = (np.cumsum(sizes) - sizes).tolist()
                x, seen = x[firsts], seen[firsts]
            x = x + self._linear(seen, f"{layer}.attention.output.dense")
            x = self._normalised(x, f"{layer}.attention.output")
            inner = functional.gelu(self._linear(x, f"{layer}.intermediate.dense"))
            x = self._normalised(
                x + self._linear(inner, f"{layer}.output.dense"), f"{layer}.output"
            )
        return self._linear(torch.tanh(self._linear(x, "bert.pooler.dense")), "classifier")[:, 0]

    def _attended(self, x: Any, sizes: list[int], name: str) -> Any:
        parts = (
            self._linear(x, f"{name}.{part}").view(1, len(x), HEADS, -1).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        each = zip(*(part.split(sizes, dim=2) for part in parts), strict=True)
        seen = torch.cat([functional.scaled_dot_product_attention(*own) for own in each], dim=2)
        return seen.transpose(1, 2).reshape(x.shape)

    def _linear(self, x: Any, name: str) -> Any:
        y = functional.linear(x, self._frozen[f"{name}.weight"], self._frozen[f"{name}.bias"])
        if f"{name}.up" not in self.factors:
            return y
        low = x @ self.factors[f"{name}.down"].T
        return torch.addmm(y, low, self.factors[f"{name}.up"].T, alpha=_SCALE)

    def _normalised(self, x: Any, name: str) -> Any:
        scale, shift = (self._frozen[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, scale.shape, scale, shift, EPSILON)


def trained_adapter(
    weights: Tensors, contests: Sequence[Contest], seed: int, tell: Callable[[str], None]
) -> Tensors:
    """The factors in half precision, with the scale taken into `up`."""
    torch.manual_seed(seed)
    model = AdaptedBert(weights)
    optimiser, losses = torch.optim.AdamW(model.factors.values()), []
    for done, contest in enumerate(contests, start=1):
        loss = _loss(model.logits(contest.inputs) / _TEMPERATURE, contest.wanted)
        loss.backward()
        losses.append(loss.item())
        if done % _QUESTIONS_AN_UPDATE == 0:
            share = done / len(contests)
            optimiser.param_groups[0]["lr"] = _RATE * min(share / _WARM_UP, 1 - share)
            torch.nn.utils.clip_grad_norm_(model.factors.values(), _QUESTIONS_AN_UPDATE)
            optimiser.step()
            optimiser.zero_grad()
        if done % 200 == 0:
            tell(f"Step {done} of {len(contests)}: the loss is {np.mean(losses[-200:]):.3f}")
    return {
        name: (factor * (_SCALE if name.endswith(".up") else 1)).detach().half().numpy()
        for name, factor in model.factors.items()
    }


def _loss(logits: Any, wanted: int) -> Any:
    """The cross-entropy of each wanted sentence against all the unwanted ones."""
    return functional.softplus(logits[wanted:].logsumexp(0) - logits[:wanted]).mean()

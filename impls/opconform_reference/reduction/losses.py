"""NegativeLogLikelihoodLoss and SoftmaxCrossEntropyLoss."""

from typing import Any

import numpy as np

from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import DType
from opconform_reference.reduction.reduce import logits
from opconform_reference.reduction.softmax import log_probabilities, log_softmax
from opconform_reference.rounded import Rounded, given, where


def _loss(
    context: Context,
    logs: Rounded,
    dtype: DType,
    target: Array,
    weight: Array | None,
    ignore_index: int | None = None,
    reduction: str = "mean",
) -> Output:
    require(reduction in ("none", "sum", "mean"), "reduction_known", reduction=reduction)
    batch, classes, *rest = logs.value.shape
    require(target.shape == (batch, *rest), "target_matches_input", target=target.shape)
    require(weight is None or weight.shape == (classes,), "weight_per_class")
    counted = np.asarray(target != ignore_index)
    labels = np.where(counted, target, 0)
    if ((labels < 0) | (labels >= classes)).any():
        raise UndefinedResultError("a target is no class")
    context.facts.update(ignored=not counted.all())
    picked = logs.moved(lambda v: np.take_along_axis(v, labels[:, None], 1)[:, 0])
    weights = where(counted, 1.0 if weight is None else weight[labels], 0.0)
    losses, every = where(counted, -picked * weights, 0.0), tuple(range(target.ndim))
    if reduction != "none":
        losses = losses.sum(every) / (weights.sum(every) if reduction == "mean" else 1.0)
        losses = losses.reshape()
    return losses.output(dtype, free=np.isnan(losses.value))


def negative_log_likelihood(
    context: Context, x: Array, target: Array, weight: Array | None = None, **attributes: Any
) -> list[Output]:
    require(x.ndim >= 2, "input_has_classes", x=x.shape)
    return [_loss(context, given(x), x.dtype, target, weight, **attributes)]


def softmax_cross_entropy(
    context: Context, x: Array, labels: Array, weights: Array | None = None, **attributes: Any
) -> list[Output]:
    require(x.ndim >= 2, "input_has_classes", x=x.shape)
    logs = log_softmax(logits(x), 1)
    loss = _loss(context, logs, x.dtype, labels, weights, **attributes)
    return [loss, log_probabilities(x, logs, 1, np.asarray)]


OPERATORS = {
    "NegativeLogLikelihoodLoss": Operator(negative_log_likelihood, since=12),
    "SoftmaxCrossEntropyLoss": Operator(softmax_cross_entropy, since=12),
}

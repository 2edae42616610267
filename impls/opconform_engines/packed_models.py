"""The small models of a pack, for an adapter that joins them into one."""

import itertools
from collections.abc import Iterable, Sequence

from opconform_engines.adapter import Reply, Request


class PackedModel:
    """One model, with the requests that have it. A request that needs a run alone gets no reply.

    The names of its tensors and its nodes begin with `n`, its `number` and an underscore.
    """

    def __init__(self, number: int, requests: Sequence[Request]) -> None:
        self.number, self.requests, self.first = number, requests, requests[0]
        self.replies: list[Reply | None] = [None] * len(requests)


def by_model(requests: Sequence[Request]) -> Iterable[tuple[int, list[Request]]]:
    """The arguments of each `PackedModel`."""
    for _, same in itertools.groupby(enumerate(requests), lambda pair: pair[1].model):
        numbers, own = zip(*same, strict=True)
        yield numbers[0], list(own)


def joined(parts: Iterable[PackedModel]) -> bytes:
    """If they have one opset, their bytes in a row are one ONNX model."""
    return b"".join(part.first.model for part in parts)

"""Faults of the kinds that engines really have: each is a trigger and an effect.

They are written against ONNX nodes, and use nothing of opconform: no feature and no reference.
"""

from collections.abc import Callable
from dataclasses import dataclass

import planted_tensors
import planted_windows


@dataclass(frozen=True)
class Fault:
    op: str
    trigger: Callable
    effect: Callable

    def strikes(self, node):
        try:
            return node.op == self.op and node.x.size > 0 and bool(self.trigger(node))
        except (IndexError, TypeError, ValueError, AttributeError):
            return False  # An invalid node: the engine refuses it as it would without the fault.


FAULTS = {
    f"{op}.{name}": Fault(op, *entry)
    for op, faults in (planted_windows.TABLE | planted_tensors.TABLE).items()
    for name, entry in faults.items()
}

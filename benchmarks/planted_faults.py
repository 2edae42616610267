"""Faults of the kinds that engines really have: each is a trigger and an effect.

They are written against ONNX nodes, and use nothing of opconform: no feature and no reference.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

GROUPS = {
    "options": ("planted_windows", "planted_tensors"),
    "kernels": ("planted_kernels",),
    "held_out": ("planted_held_out",),
}
"""The modules of each group that is scored apart. A module's TABLE has its faults by operator."""


@dataclass(frozen=True)
class Fault:
    group: str
    op: str
    trigger: Callable
    effect: Callable

    def strikes(self, node):
        try:
            return node.op == self.op and node.x.size > 0 and bool(self.trigger(node))
        except (IndexError, TypeError, ValueError, AttributeError, ZeroDivisionError):
            return False  # An invalid node: the engine refuses it as it would without the fault.


def _faults():
    found = {}
    for group, modules in GROUPS.items():
        for op, faults in (item for m in modules for item in import_module(m).TABLE.items()):
            for name, entry in faults.items():
                if f"{op}.{name}" in found:
                    raise ValueError(f"two planted faults are named {op}.{name}")
                found[f"{op}.{name}"] = Fault(group, op, *entry)
    return found


FAULTS = _faults()

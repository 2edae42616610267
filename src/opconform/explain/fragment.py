"""What an equivalent form knows of a node, and the nodes that it puts in its place."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from opconform.graph.graph import Node, Value
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case
from opconform_reference import Reading


class NotApplicableError(Exception):
    """The form is not equivalent here, or would change nothing."""


def need(condition: object) -> None:
    if not condition:
        raise NotApplicableError


@dataclass(frozen=True)
class Site:
    """By position, each input's `dtypes`, and its `constants` where it is one.

    `facts`, `shape` and `result_shape` are those of one run. They hold always only if `fixed`.
    """

    node: Node
    opset: int
    dtypes: Mapping[int, str]
    constants: Mapping[int, Array]
    shape: tuple[int, ...]
    result_shape: tuple[int, ...]
    result_dtypes: Sequence[str]
    facts: Mapping[str, Any]
    fixed: bool

    @staticmethod
    def of(
        node: Node,
        opset: int,
        tensors: Tensors,
        reading: Reading,
        constant: Collection[int],
        *,
        fixed: bool,
    ) -> "Site":
        """`constant` has the positions of the inputs that are."""
        arrays = {position: tensors[name] for position, name in enumerate(node.inputs) if name}
        results = reading.outputs or ()
        return Site(
            node,
            opset,
            {position: array.dtype.name for position, array in arrays.items()},
            {position: array for position, array in arrays.items() if position in constant},
            arrays[0].shape if 0 in arrays else (),
            results[0].value.shape,
            [result.dtype.name for result in results],
            reading.facts,
            fixed,
        )

    def get(self, attribute: str, default: Any = None) -> Any:
        return self.node.attributes.get(attribute, default)

    def constant(self, position: int) -> Array:
        need(position in self.constants)
        return self.constants[position]


@dataclass
class Fragment:
    """The names that it makes start with `prefix`."""

    site: Site
    prefix: str
    nodes: list[Node] = field(default_factory=list)
    constants: dict[str, Array] = field(default_factory=dict)

    def in_place_of(self, case: Case) -> Case:
        """It needs the `constants` beside the case's tensors."""
        read = {name for node in self.nodes for name in node.inputs}
        inputs = [port for port in case.inputs if port.name in read]
        inputs += [Value(name, a.dtype.name, a.shape, True) for name, a in self.constants.items()]
        return Case(case.opset, tuple(self.nodes), tuple(inputs), case.outputs)

    def _name(self) -> str:
        return f"{self.prefix}{len(self.nodes) + len(self.constants)}"

    def constant(self, values: Any, dtype: str = "int64") -> str:
        self.constants[name := self._name()] = np.array(values, dtype, order="C")
        return name

    def add(self, op: str, *inputs: str, last: bool = False, **attributes: Any) -> str:
        """The `last` node gives the original's outputs. An attribute of None is left out."""
        outputs = self.site.node.outputs if last else (self._name(),)
        kept = {name: value for name, value in attributes.items() if value is not None}
        self.nodes.append(Node(op, inputs, outputs, kept))
        return outputs[0]

    def again(self, inputs: Mapping[int, str], *, last: bool = True, **changes: Any) -> str:
        """The node itself, with some inputs and attributes replaced."""
        node = self.site.node
        named = {**dict(enumerate(node.inputs)), **inputs}
        names = [named.get(position, "") for position in range(max(named) + 1)]
        while not names[-1]:
            names.pop()
        return self.add(node.op, *names, last=last, **{**node.attributes, **changes})

    def cut(
        self,
        name: str,
        starts: Sequence[int],
        ends: Sequence[int],
        axes: Sequence[int],
        *,
        last: bool = False,
    ) -> str:
        return self.add("Slice", name, *map(self.constant, (starts, ends, axes)), last=last)

"""A user's model: its file, its graph, and every node of it, those in subgraphs too."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from onnx import ModelProto

from opconform.errors import InputError
from opconform.graph import cutting, large_models
from opconform.graph.graph import Graph, Step
from opconform.graph.onnx_file import read_model
from opconform.graph.reading import DAMAGED, LoadedGraph, read_given
from opconform.graph.tensors import Tensors

FILE_BYTES = 8 << 20
"""From this size on, a model goes to a worker as a file."""


class ModelFile:
    """A model for a worker. Unless it has a `path` already, it is written to a temporary file,
    which lasts as long as this object does."""

    def __init__(self, model: ModelProto, weights: Tensors, path: Path | None = None) -> None:
        if path is None:
            # An engine's error may quote the path, and paths of this form are cut from it.
            self._file = tempfile.NamedTemporaryFile(prefix="case-", suffix=".onnx")  # noqa: SIM115
            large_models.write(model, weights, self._file.file)  # type: ignore[arg-type]
        self.path = path or Path(self._file.name)


@dataclass(frozen=True)
class ModelNode:
    """`name` is a path if the node is in the subgraph `attribute` of the node numbered `holder`."""

    name: str
    step: Step
    holder: int | None = None
    attribute: str = ""

    @property
    def op(self) -> str:
        return self.step.op


def named_subgraphs(step: Step) -> Iterator[tuple[str, Graph]]:
    return ((name, v) for name, v in step.node.attributes.items() if isinstance(v, Graph))


@dataclass(eq=False)
class UserModel:
    """The `graph` has no large `weights` in its protos. `path` is the user's file, if an engine
    can read it as it is, and `data_files` held external data."""

    graph: LoadedGraph
    weights: Tensors
    path: Path | None = None
    data_files: Sequence[Path] = ()
    _constants: dict[int, Tensors] = field(default_factory=dict)

    @classmethod
    def of(cls, model: ModelProto, place: object) -> Self:
        """It empties the `model`."""
        try:
            model, weights = large_models.without_weights(model)
        except DAMAGED as error:
            raise InputError(f"{place}: the model is damaged ({error}).") from None
        return cls(read_given(model, place, abridged=True, apart=weights), weights)

    @classmethod
    def load(cls, path: Path) -> Self:
        stored, data_files = read_model(path)
        found = cls.of(stored, path)
        found.data_files = data_files
        found.path = path.absolute() if path.suffix == ".onnx" and not data_files else None
        return found

    @cached_property
    def file(self) -> ModelFile | None:
        """None if it is too large for protobuf."""
        if cutting.is_huge(self.graph, self.graph.constants):
            return None
        return ModelFile(self.graph.stored, self.weights, self.path)

    @cached_property
    def nodes(self) -> list[ModelNode]:
        """Those of the main graph are first, so that their numbers are their steps' indices."""
        found = [ModelNode(step.name, step) for step in self.graph.steps]
        for number, node in enumerate(found):
            for attribute, graph in named_subgraphs(node.step):
                path = f"{node.name}/{attribute}/"
                found += (ModelNode(path + s.name, s, number, attribute) for s in graph.steps)
        return found

    @cached_property
    def numbers(self) -> dict[Step, int]:
        return {node.step: number for number, node in enumerate(self.nodes)}

    def holders(self, number: int) -> Iterator[int]:
        """The nodes in whose subgraphs this one lies, from the inside out."""
        while (holder := self.nodes[number].holder) is not None:
            yield (number := holder)

    def constants_of(self, subgraph: Graph) -> Tensors:
        """Every size shares them."""
        if id(subgraph) not in self._constants:
            self._constants[id(subgraph)] = subgraph.constant_arrays()
        return self._constants[id(subgraph)]

"""Circle models on Samsung ONE's runtime."""

import contextlib
import copy
import tempfile
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

import flatbuffers
import numpy as np
import onert
from onert.native.libnnfw_api_pybind import prepare_config

from opconform_engines.adapter import Array
from opconform_engines.console import printed_reason
from opconform_engines.formats.circle_export import export
from opconform_engines.formats.circle_graph import (
    made_tensors,
    needed_operators,
    operators,
    signature,
    stored_types,
    unpacked,
)
from opconform_engines.formats.comparing import Types
from opconform_engines.formats.executor import Executor


def prepared(model: bytes, outputs: list[int] | None = None) -> Any:
    """A session for the model as it is, or for just what these tensors need."""
    if outputs is not None:
        whole, builder = copy.copy(unpacked(model)), flatbuffers.Builder()
        graph = copy.copy(whole.subgraphs[0])
        whole.subgraphs = [graph, *whole.subgraphs[1:]]
        graph.outputs, graph.operators = outputs, needed_operators(graph, outputs)
        builder.Finish(whole.Pack(builder), b"CIR0")
        model = bytes(builder.Output())
    with tempfile.NamedTemporaryFile(prefix="case-", suffix=".circle", buffering=0) as file:
        file.write(model)
        session = onert.infer.session(file.name, "cpu")
    session.set_prepare_config(prepare_config.ENABLE_INTERNAL_OUTPUT_ALLOC)
    session.prepare()
    return session


def inferred_types(model: bytes) -> Types:
    """Preparing infers the shapes afresh. It does not tell an invalid model from one that the
    runtime lacks an operator for."""
    found = {}
    with contextlib.suppress(Exception):
        session = prepared(model, made_tensors(unpacked(model).subgraphs[0]))
        for number, name in enumerate(stored_types(model)):
            info = session.output_tensorinfo(number)
            found[name] = (None, [size if size >= 0 else None for size in info.dims[: info.rank]])
    return found


def computed(model: bytes, feeds: dict[str, Array], outputs: list[int] | None) -> list[Array]:
    session, ports = prepared(model, outputs), signature(model)
    arrays = [np.ascontiguousarray(feeds[name]) for name in ports["inputs"]]
    for number, array in enumerate(arrays):
        session.set_input(number, array)
    session.run()
    return [session.get_output(n).copy() for n in range(len(outputs or ports["outputs"]))]


def run_as_it_is(model: bytes, feeds: dict[str, Array]) -> tuple[list[Array], Types]:
    return computed(model, feeds, None), {}


def run(model: bytes, feeds: dict[str, Array]) -> tuple[list[Array], Types]:
    """The outputs, and the type of every tensor that was computed.

    onert can overwrite an output that another operator reads, so each such output has a run of
    its own, and dead operators are left out.
    """
    graph = unpacked(model).subgraphs[0]
    outputs = [int(number) for number in graph.outputs]
    read = {int(number) for node in needed_operators(graph, outputs) for number in node.inputs}
    found: dict[int, Array] = {}
    for group in ([n for n in outputs if n not in read], *([n] for n in outputs if n in read)):
        found.update(zip(group, computed(model, feeds, group), strict=False))
    every = zip(stored_types(model), computed(model, feeds, made_tensors(graph)), strict=True)
    return [found[n] for n in outputs], {name: (a.dtype.name, a.shape) for name, a in every}


def load(settings: Mapping[str, str]) -> Executor:
    return Executor(
        version("onert"),
        lambda model, graph, constants: export(graph, constants),
        bytes,
        signature,
        operators,
        stored_types,
        inferred_types,
        printed_reason()(run),
        printed_reason()(run_as_it_is),
    )

"""Values for an input that the user did not give, by its name, its type and what reads it."""

import re
from collections.abc import Iterator

import numpy as np

from opconform.generate.given import Shape
from opconform.graph.graph import Graph
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array

_PASSING = {"Cast", "Identity", "Reshape", "Squeeze", "Unsqueeze", "Flatten", "Transpose", "Slice"}
SAMPLE_RATE = 16_000
PADDING = 2


# For an input that holds indices, the position of its table among the node's inputs.
_TABLES = {
    **{op: {1: 0} for op in ("Gather", "GatherElements", "GatherND")},
    "com.microsoft.GatherBlockQuantized": {1: 0},
    "com.microsoft.EmbedLayerNormalization": {0: 2, 1: 4, 8: 3},
}


def every_graph(graph: Graph) -> Iterator[Graph]:
    """With its subgraphs, at any depth."""
    yield graph
    for subgraph in (subgraph for node in graph.nodes for subgraph in node.subgraphs):
        yield from every_graph(subgraph)


def _table_size(graph: LoadedGraph, name: str) -> int | None:
    """The rows of the smallest table that this input is an index into."""
    names, sizes = {name}, []
    shapes = {name: array.shape for name, array in graph.constants.items()}
    for own in every_graph(graph):
        shapes |= {port.name: port.shape for port in own.inputs if port.constant}
        for step in own.steps:
            inputs, option = step.node.inputs, step.node.attributes.get
            if step.op in _PASSING and inputs and inputs[0] in names:
                names.update(step.writes)
            for index, position in _TABLES.get(step.op, {}).items():
                if max(index, position) >= len(inputs) or inputs[index] not in names:
                    continue
                table = own.producer.get(inputs[position])
                # A quantized or narrow table comes through one more node.
                shape = shapes.get(
                    table.reads[0] if table and table.reads else inputs[position], ()
                )
                if -len(shape) <= (axis := option("axis", option("gather_axis", 0))) < len(shape):
                    sizes.append(shape[axis])
    return min(sizes, default=None)


def _whole_numbers(
    graph: LoadedGraph, name: str, dtype: str, shape: Shape, length: int, rng: np.random.Generator
) -> Array:
    words, rows = name.lower(), _table_size(graph, name)
    if "position" in words and shape:
        return np.broadcast_to(np.arange(shape[-1]) % (rows or shape[-1] or 1), shape)
    if rows:
        return rng.integers(0, rows, shape)
    if re.search(r"len(gth)?s?(\b|_)", words):
        return np.full(shape, length)
    if re.fullmatch(r"sr|sampl(e|ing)_rate", words):
        return np.full(shape, SAMPLE_RATE)
    if re.search(r"type|segment|sid|speaker|offset", words):
        return np.zeros(shape)
    if dtype in ("uint8", "int8"):
        return rng.integers(0, 256, shape) - (dtype == "int8") * 128
    # Neither a divisor of zero nor an index beyond a short axis.
    return rng.integers(1, 3, shape) if len(shape) > 1 else np.ones(shape)


def made_up(
    graph: LoadedGraph, name: str, dtype: str, shape: Shape, length: int, seed: int
) -> Array:
    """`length` is that of the sequences. With an odd `seed`, masks end in padding."""
    rng, words = np.random.default_rng([seed, *name.encode()]), name.lower()
    values: Array
    if "mask" in words:
        values = np.ones(shape)
        if seed % 2 and len(shape) > 1 and shape[-1] > PADDING:
            values[-1, ..., -PADDING:] = 0
    elif dtype == "bool":
        values = rng.random(shape) < 0.5 * bool(shape[1:] or max(shape, default=1) > 1)
    elif "int" in dtype:
        values = _whole_numbers(graph, name, dtype, shape, length, rng)
    elif not shape or re.search("scale|speed|temperature|sigma|std|var", words):
        values = rng.uniform(0.6, 1, shape)
    else:
        values = rng.standard_normal(shape)
    return np.asarray(values).astype(dtype, order="C")

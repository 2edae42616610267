"""Several graphs side by side in one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from opconform.graph.graph import Graph


def renamed(graph: Graph, name_of: Callable[[str], str]) -> Graph:
    def names(given: Sequence[str]) -> tuple[str, ...]:
        return tuple([name and name_of(name) for name in given])

    nodes = (replace(n, inputs=names(n.inputs), outputs=names(n.outputs)) for n in graph.nodes)
    inputs = (replace(port, name=name_of(port.name)) for port in graph.inputs)
    outputs = (replace(port, name=name_of(port.name)) for port in graph.outputs)
    return Graph(graph.opset, tuple(nodes), tuple(inputs), tuple(outputs))


def prefixed(graph: Graph, prefix: str) -> Graph:
    """With `prefix` before the name of each tensor."""
    return renamed(graph, lambda name: prefix + name)


def join(graphs: Sequence[Graph]) -> Graph:
    """Of graphs with one opset and no name in common. It has all their outputs, in their order."""
    return Graph(
        graphs[0].opset,
        tuple(node for graph in graphs for node in graph.nodes),
        tuple(port for graph in graphs for port in graph.inputs),
        tuple(port for graph in graphs for port in graph.outputs),
    )

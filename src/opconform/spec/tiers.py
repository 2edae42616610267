"""What is unusual in a graph's tensors, apart from what its operators' specs call ordinary."""

from collections.abc import Callable, Iterable, Iterator

from opconform.graph.graph import Graph
from opconform.graph.signature import signature
from opconform.graph.tensors import Tensors
from opconform.model.tier import unusual_in
from opconform.spec.spec import Spec
from opconform_reference.containers import tensors_in

SpecOf = Callable[[str], Spec | None]


def _allowed(graph: Graph, tensor: str, spec_of: SpecOf) -> Iterator[str]:
    for node in (node for node in graph.nodes if tensor in (*node.inputs, *node.outputs)):
        if (spec := spec_of(node.op)) and spec.ordinary:
            version = signature(node.op, graph.opset) or spec.signature
            for ports, names in ((version.inputs, node.inputs), (version.outputs, node.outputs)):
                for port, name in zip(ports, names, strict=False):
                    yield from spec.ordinary.get(port, ()) if name == tensor else ()


def unusual(graph: Graph, runs: Iterable[Tensors], spec_of: SpecOf) -> set[str]:
    """`runs` has the graph's tensors in each run, as far as they are known."""
    found = set[str]()
    for name, value in (item for values in runs for item in values.items()):
        # Asking for a spec can compile it, so that is left until a tensor needs one.
        for array in (array for array in tensors_in(value) if unusual_in(array) - found):
            found |= unusual_in(array, set(_allowed(graph, name, spec_of)))
    return found

"""What a graph must compute, and how far rounding alone may move it.

The bounds of single nodes, carried through a graph, soon exceed the signal. So the yardstick is
measured: every node that rounds is shaken by its own bound, and the outputs are watched.
"""

import contextlib
from collections.abc import Callable, Sequence
from functools import cache, partial

import ml_dtypes
import numpy as np

from opconform.graph.graph import Node
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.result import Choices
from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.trace import Trace, trace
from opconform.passes.optimizer_workers import Execution
from opconform_reference import Limits, Output
from opconform_reference.bounds import BFLOAT16_ROUNDOFF
from opconform_reference.dtypes import is_float

MARGIN = 8
SHAKES = ((1, 1), (1, -1), (2, 1))
"""A seed and a sign. The second undoes the first, so that each tie is tipped both ways."""
# To round is their meaning, so a pass may not do without it.
_MEANT = frozenset({"Cast", "CastLike", "Constant", "ConstantOfShape", "QuantizeLinear"})
_STEPPED = frozenset({"QuantizeLinear", "DynamicQuantizeLinear", "Floor", "Ceil", "Round"})
UNKNOWN_ROUNDOFFS = 1024


def _roundoff(dtype: np.dtype[np.generic]) -> float:
    return float(ml_dtypes.finfo(dtype).eps) / 2  # type: ignore[no-untyped-call]


def _largest(values: Array | float) -> float:
    wide = np.abs(np.asarray(values, np.float64))
    return float(wide[np.isfinite(wide)].max(initial=0))


def _shaken(rng: np.random.Generator, sign: int, near: bool, node: Node, output: Output) -> Array:
    if node.op in _MEANT or not is_float(output.dtype):
        return output.stored()
    bound = _largest(output.limits.bound)
    if not bound and output.value.dtype == output.dtype:
        return output.stored()
    size = MARGIN * max(bound, _roundoff(output.dtype) * _largest(output.value))
    size = max(size, _largest(output.limits.near)) if near else size
    noise = sign * size * rng.choice((-1.0, 1.0), output.value.shape)
    with np.errstate(all="ignore"):
        return np.asarray(output.value.astype(np.float64) + noise).astype(output.dtype)


def _spreads(graph: LoadedGraph, given: Tensors, *, near: bool) -> list[Array]:
    def outputs(store: Callable[[Node, Output], Array]) -> list[Array]:
        found = trace(graph.nodes, graph.opset, given, store=store).tensors
        return [found[name].astype(np.float64) for name in graph.output_names]

    values = outputs(lambda node, output: output.stored())
    spreads = [np.zeros(value.shape) for value in values]
    for seed, sign in SHAKES:
        with contextlib.suppress(*NO_RESULT), np.errstate(all="ignore"):
            shaken = outputs(partial(_shaken, np.random.default_rng(seed), sign, near))
            gaps = (
                np.nan_to_num(abs(a - b), posinf=0) for a, b in zip(shaken, values, strict=True)
            )
            spreads = [np.maximum(*pair) for pair in zip(spreads, gaps, strict=True)]
    stepped = _behind_steps(graph)
    # Behind a step, one element on a tie says nothing of the others.
    return [
        np.maximum(spread * 1.01, _usual(spread) if name in stepped else _largest(spread))
        for name, spread in zip(graph.output_names, spreads, strict=True)
    ]


def _usual(spread: Array) -> float:
    """The spread of the elements that are on no tie. They are taken to be a quarter at least."""
    return float(np.quantile(spread, 0.25, method="lower")) if spread.size else 0.0


def _behind_steps(graph: LoadedGraph) -> set[str]:
    found: set[str] = set()
    for node in graph.nodes:
        if node.op in _STEPPED or not found.isdisjoint(node.inputs):
            found.update(node.outputs)
    return found


def execution_of(graph: LoadedGraph, found: Trace) -> Execution:
    computed = {name: (a.dtype.name, a.shape) for name, a in found.tensors.items()}
    return Execution([found.tensors[n] for n in graph.output_names], computed, bool(found.others))


def readings(graph: LoadedGraph, feeds: Tensors) -> list[tuple[Choices, Execution]]:
    """The graph under the reference: with our own readings, then with each other one."""
    given = {**graph.constants, **feeds}
    ours = trace(graph.nodes, graph.opset, given)
    found: list[tuple[Choices, Execution]] = [({}, execution_of(graph, ours))]
    for choices in ours.others:
        with contextlib.suppress(*NO_RESULT):
            found.append(
                (choices, execution_of(graph, trace(graph.nodes, graph.opset, given, choices)))
            )
    return found


def measured(
    graph: LoadedGraph, feeds: Tensors, outputs: Sequence[Array], *, near: bool
) -> list[Output]:
    """Within these limits a result is right, or with `near`, imprecise at worst.

    They are worked out only if some result differs from `outputs`.
    """

    @cache
    def spreads() -> list[Array]:
        return _spreads(graph, {**graph.constants, **feeds}, near=near)

    def limits(number: int) -> Limits:
        spread = spreads()[number]
        return Limits(spread if spread.shape == outputs[number].shape else _largest(spread))

    return [Output(array, array.dtype, partial(limits, n)) for n, array in enumerate(outputs)]


def guessed(outputs: Sequence[Array], *, near: bool = False) -> list[Output]:
    """For a graph that the reference cannot compute, a share of the largest value."""

    def limits(array: Array) -> Limits:
        if not is_float(array.dtype):
            return Limits()
        coarse = MARGIN * BFLOAT16_ROUNDOFF
        share = min(UNKNOWN_ROUNDOFFS * _roundoff(array.dtype), coarse)
        return Limits((coarse if near else share) * _largest(array))

    return [Output(array, array.dtype, partial(limits, array)) for array in outputs]

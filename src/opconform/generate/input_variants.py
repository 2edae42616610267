"""Other values for the inputs that were made up, which may lead a model into another branch."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from opconform.generate.input_sizes import InputSizes, Sample
from opconform.generate.made_up import every_graph
from opconform.graph import tensor_attribute
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array
from opconform_reference.dtypes import is_float

MOST_VARIANTS = 60
FEW_ELEMENTS = 4
_FLOATS: Mapping[str, Callable[[Array], Array]] = {
    "negative values": lambda x: -abs(x),
    "positive values": abs,
    "large positive values": lambda x: 100 * abs(x),
    "large negative values": lambda x: -100 * abs(x),
    "zeros": np.zeros_like,
}
_COMPARISONS = ("Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual")


def _thresholds(graph: LoadedGraph) -> list[float]:
    """The single numbers with which the model compares something, and their neighbours."""
    constants, found = dict(graph.constants), [0.0, 1.0, 2.0, 3.0]
    for step in (step for own in every_graph(graph) for step in own.steps):
        if step.op == "Constant" and step.node.attributes:
            value = next(iter(step.node.attributes.values()))
            constants[step.writes[0]] = (
                tensor_attribute.to_array(value) if isinstance(value, dict) else np.array(value)
            )
        for name in step.reads if step.op in _COMPARISONS else ():
            array = constants.get(name)
            if array is not None and array.size == 1 and array.dtype.kind in "iuf":
                found += [array.item() + by for by in (0, 1, -1) if abs(array.item()) < 2**20]
    return list(dict.fromkeys(found))


def _changes(sample: Sample) -> Iterator[tuple[str, Mapping[str, Array]]]:
    own = {name: array for name, array in sample.inputs.items() if name not in sample.given.arrays}
    flags = [name for name, array in own.items() if array.dtype == bool]
    for values in itertools.islice(itertools.product((True, False), repeat=len(flags)), 16):
        if chosen := dict(zip(flags, values, strict=True)):
            words = ", ".join(f"{name}={value}" for name, value in chosen.items())
            yield words, {name: np.full_like(own[name], value) for name, value in chosen.items()}
    floats = {name: array for name, array in own.items() if is_float(array.dtype)}
    for words, change in _FLOATS.items() if floats else ():
        yield words, {name: np.asarray(change(x)).astype(x.dtype) for name, x in floats.items()}
    few = [name for name, a in own.items() if a.size <= FEW_ELEMENTS and name not in flags]
    for value, name in itertools.product(_thresholds(sample.graph), few):
        yield f"{name}={value:g}", {name: np.full(own[name].shape, value).astype(own[name].dtype)}


def _all_variants(sample: Sample) -> Iterator[Sample]:
    for words, arrays in _changes(sample):
        label = f"{sample.label}, but with {words}"
        yield replace(sample, label=label, chosen={**sample.chosen, **arrays})
    sizes = InputSizes(sample.graph, sample.given)
    lengths = (int(n) for n in _thresholds(sample.graph) if 0 < n <= 1024 and n == int(n))
    yield from (sizes.sample(0, length) for length in lengths)


def variants(sample: Sample) -> Iterator[Sample]:
    return itertools.islice(_all_variants(sample), MOST_VARIANTS)

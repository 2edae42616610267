"""The features of each node of a user's model, from the reference alone."""

import itertools
from collections.abc import Hashable, Sequence
from pathlib import Path

from opconform.check.distinct_nodes import DistinctNodes
from opconform.check.flat_model import flat_model
from opconform.check.model_trace import Tracer
from opconform.check.reasons import features_of
from opconform.check.user_model import UserModel
from opconform.generate import given
from opconform.generate.input_sizes import InputSizes, Sample
from opconform.graph.graph import Step
from opconform.graph.tensors import Tensors
from opconform.model.case import Features
from opconform.model.described_node import DescribedNode
from opconform.spec.loader import load_specs
from opconform_reference import Reading


def _features_at(model: UserModel, sample: Sample) -> dict[int, Features]:
    """By the number of each node that the reference can compute at this size."""
    flat, specs, known = (
        flat_model(model, (), sample.inputs),
        load_specs(),
        dict[Hashable, Features](),
    )
    distinct = DistinctNodes(flat.graph, known)

    def watch(step: Step, tensors: Tensors, reading: Reading) -> None:
        if step.index not in flat.added:
            distinct(step, tensors, reading)
        known.update({key: features_of(case, specs) for key, case in distinct.new.items()})
        distinct.new.clear()

    Tracer(flat.graph, (), flat.inputs).trace(watch, keep=())
    return {flat.numbers[index]: known[key] for index, key in distinct.keys.items()}


def described_nodes(path: Path, shapes: Sequence[str]) -> tuple[list[DescribedNode], list[str]]:
    """Every node, and the sizes at which the model was computed."""
    model = UserModel.load(path)
    sizes = InputSizes(model.graph, given.read(model.graph, (), shapes))
    found: dict[int, Features] = {}
    labels = []
    # A second size takes the other branch of a merged decoder.
    for samples in itertools.islice(sizes.turns([]), 1 + bool(sizes.switches)):
        found = _features_at(model, samples[0]) | found
        labels.append(samples[0].label)
    nodes = [
        DescribedNode(node.name, node.op, found.get(n, {})) for n, node in enumerate(model.nodes)
    ]
    return nodes, labels

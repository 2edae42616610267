"""What a case must compute, whatever the number of its nodes."""

from collections.abc import Iterator

import numpy as np

from opconform.graph.tensors import Tensors
from opconform.model.case import Case
from opconform.oracle.evaluation import node_readings
from opconform.oracle.trace import trace
from opconform_reference import Limits, Output, Reading


def case_readings(case: Case, tensors: Tensors) -> Iterator[Reading]:
    """Every reading, ours first. Each has the case's outputs, with their limits."""
    if len(case.nodes) == 1:
        yield from node_readings(case, tensors)
        return
    found = trace(case.nodes, case.opset, tensors).tensors
    arrays = [found[name] for name in case.output_names]
    bounds = [2**-13 * float(np.abs(a.astype(np.float64)).max(initial=0)) for a in arrays]
    outputs = [
        Output(a, a.dtype, lambda b=b: Limits(b, b)) for a, b in zip(arrays, bounds, strict=True)
    ]  # type: ignore[misc]
    yield Reading({}, outputs, {}, ())

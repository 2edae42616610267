"""The reference with its bounds against PyTorch in float64, on the real layers of the specs.

    python benchmarks/speed_layers.py

It prints, for each operator, the number of its layers and the CPU seconds of both. PyTorch makes
the calls of our adapter, on tensors that are converted beforehand.
"""

import json
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from opconform.generate.sources import load_sources
from opconform.matrix.on_demand import packed_plans
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.oracle.expected import case_readings
from opconform_engines.adapter import Node, NotMappedError, Tensor, UnsupportedError
from opconform_engines.catalog import ENGINES
from opconform_engines.native.program import execute
from opconform_engines.pytorch.translate import translate
from speed_reference import forget

TURNS = 3
SETTINGS = {name: setting.default for name, setting in ENGINES["torch"].settings.items()}


def _ours(case: Case, tensors: dict[str, Any]) -> Callable[[], Any]:
    def call() -> Any:
        forget()
        outputs = next(case_readings(case, tensors)).outputs
        return [(output.value, output.limits) for output in outputs]

    return call


def _torch(case: Case, tensors: dict[str, Any]) -> Callable[[], Any]:
    wide = {n: a.astype(np.float64) if a.dtype == np.float32 else a for n, a in tensors.items()}
    known = {name: Tensor.of(array) for name, array in wide.items()}
    node = Node(**case.nodes[0].to_json())
    program = translate(node, case.opset, known, case.output_names, SETTINGS)
    scope = {v: torch.tensor(known[name].data) for v, name in program.variables.items()}
    scope |= {"torch": torch, "F": torch.nn.functional}
    # A view, as that of a transposition, has not done the work yet.
    return lambda: [result.contiguous() for result in execute(program, scope)]


def _seconds(call: Callable[[], Any]) -> float:
    start = time.process_time()
    call()
    return time.process_time() - start


def _times(case: Case) -> list[float] | None:
    """The least of a few turns for each. None if PyTorch has no such call."""
    tensors = tensors_of(case, Data.GENERAL)
    try:
        calls = _ours(case, tensors), _torch(case, tensors)
        calls[1]()
    except (NotMappedError, UnsupportedError, RuntimeError):
        return None
    turns = [list(map(_seconds, calls)) for _ in range(TURNS)]
    return [min(own) for own in zip(*turns, strict=True)]


def main() -> None:
    torch.set_num_threads(1)
    found = {}
    for op, plan in packed_plans(load_sources(), Depth.STANDARD, 0).items():
        layers = (case for case in plan.unpacked().cases if case.swept and case.pinned)
        plain = (case for case in layers if case.lead.dtype == "float32" and not case.nodes[1:])
        if times := list(filter(None, map(_times, plain))):
            found[op] = [len(times), *map(sum, zip(*times, strict=True))]
    print(json.dumps(found))


if __name__ == "__main__":
    main()

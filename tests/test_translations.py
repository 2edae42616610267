"""The translations for engines that do not read ONNX. No engine is needed."""

import pkgutil
from functools import cache

import numpy as np
import pytest

from opconform.engines import engine_name, registry
from opconform.model.data import Data, tensors_of
from opconform.oracle.evaluation import node_readings
from opconform_engines import catalog
from opconform_engines.adapter import Node, NotMappedError, Tensor, UnsupportedError
from opconform_engines.native.program import execute

LABELS = [
    "torch",
    "tvm[frontend=relax]",
    "tvm[frontend=relax,layout=nhwc]",
    "megengine",
    "megengine[filter=4d]",
    "onert",
    "litert",
]
# Stands for a length that a model leaves open. No case has an axis of this length.
OPEN = 1009


def programs(label, cases):
    engine = engine_name.read(label)
    name = catalog.translator(registry.entry(engine.name), engine.settings)
    translate = pkgutil.resolve_name(name)
    for case, tensors, arguments in cases:
        try:
            yield case, tensors, translate(*arguments, engine.settings)
        except (UnsupportedError, NotMappedError):
            continue


@pytest.fixture(scope="module")
def translated(standard):
    """For each label: the cases that it takes, with their tensors and programs."""
    cases = []
    every = (case for plan in standard.values() for case in plan.cases)
    # No adapter translates subgraphs, sequences or optionals.
    for case in (c for c in every if not (c.invalid or c.tested)):
        tensors = tensors_of(case, Data.EXACT)
        given = {name: Tensor.of(array) for name, array in tensors.items()}
        wanted, node = [output.name for output in case.outputs], Node(**case.nodes[0].to_json())
        cases.append((case, tensors, (node, case.opset, given, wanted)))
    return cache(lambda label: list(programs(label, cases)))


@cache
def compiled(source):
    return compile(source, "program", "exec")


@pytest.mark.parametrize("label", LABELS)
def test_every_case_is_translated_or_declared_unsupported(label, translated):
    ops = set()
    for case, _, program in translated(label):
        compiled("\n".join(program.lines))
        ops.add(case.op)
    assert ops >= {"Conv", "ConvTranspose", "MaxPool", "AveragePool", "Resize", "Upsample", "Pad"}
    if not label.startswith("tvm"):
        assert ops >= {"Add", "Cast", "Gather", "MatMul", "ReduceSum", "Slice", "Softmax", "TopK"}


def run(operator, inputs, shape, options=None, fed=(0,), dtype=None, more=(), **fields):
    """Zeros in the place of a flatbuffer's outputs, with what the model says of them."""
    outputs = [(shape, dtype or inputs[fed[0]].dtype), *more]
    arrays = [np.zeros([OPEN if n == -1 else n for n in sizes], kind) for sizes, kind in outputs]
    return arrays if more else arrays[0]


def fits(y, output):
    lengths = zip(y.shape, output.value.shape, strict=False)
    same_rank = y.ndim == output.value.ndim
    return y.dtype == output.dtype and same_rank and all(n in (m, OPEN) for n, m in lengths)


def test_the_shapes_and_dtypes_written_into_a_flatbuffer_are_the_references(translated):
    """onert believes them, so a mistake of ours here would be blamed on it."""
    checked = set()
    for case, tensors, program in translated("litert") + translated("onert"):
        if (key := (case.id, *program.lines)) in checked:
            continue
        arrays = {variable: tensors[name] for variable, name in program.variables.items()}
        results = execute(program, {"np": np, "run": run, **arrays})
        named = dict(zip(case.nodes[0].outputs, results, strict=False))
        written = [named[output.name] for output in case.outputs]
        readings = (r.outputs for r in node_readings(case, tensors) if r.outputs)
        assert any(all(map(fits, written, outputs)) for outputs in readings), case.id
        checked.add(key)
    assert len(checked) > 2000

"""The translations for engines that do not read ONNX. No engine is needed."""

import pkgutil

import numpy as np
import pytest

from opconform.model.data import Data, node_readings, tensors_of
from opconform.run import engine_name, registry
from opconform_engines import catalog
from opconform_engines.adapter import Node, Tensor, UnsupportedError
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


@pytest.fixture(scope="module")
def cases(standard):
    valid = (c for plan in standard.values() for c in plan.cases if not c.invalid)
    return [(case, tensors_of(case, Data.EXACT)) for case in valid]


def programs(label, cases):
    engine = engine_name.read(label)
    name = catalog.translator(registry.entry(engine.name), engine.settings)
    translate = pkgutil.resolve_name(name)
    for case, tensors in cases:
        given = {name: Tensor.of(array) for name, array in tensors.items()}
        wanted, node = [output.name for output in case.outputs], Node(**vars(case.nodes[0]))
        try:
            program = translate(node, case.opset, given, wanted, engine.settings)
        except UnsupportedError:
            continue
        yield case, tensors, program


@pytest.mark.parametrize("label", LABELS)
def test_every_case_is_translated_or_declared_unsupported(label, cases):
    ops = set()
    for case, _, program in programs(label, cases):
        compile("\n".join(program.lines), case.id, "exec")
        ops.add(case.op)
    assert ops >= {"Conv", "ConvTranspose", "MaxPool", "AveragePool", "Resize", "Upsample", "Pad"}


def test_the_shapes_written_into_a_flatbuffer_are_the_references(cases):
    """onert believes them, so a mistake of ours here would be blamed on it."""

    def run(operator, inputs, shape, options, fed=0, **fields):
        return np.zeros(shape, inputs[fed].dtype)

    checked = 0
    for case, tensors, program in programs("onert", cases):
        arrays = {variable: tensors[name] for variable, name in program.variables.items()}
        (y,) = execute(program, {"np": np, "run": run, **arrays})
        outputs = (r.outputs[0] for r in node_readings(case, tensors) if r.outputs)
        assert any((y.shape, y.dtype) == (o.value.shape, o.dtype) for o in outputs), case.id
        checked += 1
    assert checked > 2000

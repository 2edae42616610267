"""Compiles an ONNX model or a translated program with LLVM, and runs it."""

import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

from opconform_engines.adapter import (
    Array,
    Inputs,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    Tensor,
    UnsupportedError,
    engine_call,
    may_need_fixed_sizes,
    needs_another_model,
)
from opconform_engines.apache_tvm.translate import can_feed, translate
from opconform_engines.messages import Dialect
from opconform_engines.native.program import Program, answer, execute

_DIALECT = Dialect(
    noise=[
        r"Run the appropriate lowering pass.*",
        r"(?<=verification failed) with the following.*",
    ],
    missing=r"only .*support|cannot emit this Relax operator|only applies to float"
    r"|must be a constant|unknown intrinsic|datatype should be one of|must be 1 for Relax"
    r"|requires the input \w+ to have \w+ dtype",
)


def _compile(module: Any) -> Any:
    return relax.VirtualMachine(tvm.compile(module, target="llvm"), tvm.cpu())


def _call(machine: Any, arrays: Sequence[Array], outputs: int = 1) -> list[Array]:
    """An output that is a shape comes as a tuple of integers."""
    results = machine["main"](*map(tvm.runtime.tensor, arrays))
    return [
        result.numpy() if isinstance(result, tvm.runtime.Tensor) else np.array(result, np.int64)
        for result in ([results] if outputs == 1 else results)
    ]


def _run_model(machine: Any, outputs: int, inputs: Inputs) -> Reply:
    arrays = [tensor.array() for tensor in inputs.values()]
    with engine_call(_DIALECT):
        results = _call(machine, arrays, outputs)
    return Reply(list(map(Tensor.of, results)))


class FromOnnx(PreparingAdapter):
    version: str = tvm.__version__

    def prepare(self, request: Request) -> Prepared:
        for tensor in request.inputs.values():
            if not can_feed(tensor.dtype):
                raise UnsupportedError(f"no {tensor.dtype} tensors from NumPy")
        model = onnx.load_from_string(request.model)
        shapes = {name: list(tensor.data.shape) for name, tensor in request.inputs.items()}
        with (
            may_need_fixed_sizes(request, lambda: _compile(from_onnx(model, shapes))),
            engine_call(_DIALECT),
        ):
            return partial(_run_model, _compile(from_onnx(model)), len(request.outputs))


def _build(function: Callable[..., Any], arrays: Sequence[Array]) -> Any:
    types = (relax.TensorType(array.shape, array.dtype.name) for array in arrays)
    variables = [relax.Var(f"v{number}", kind) for number, kind in enumerate(types)]
    builder = relax.BlockBuilder()
    with builder.function("main", variables):
        builder.emit_func_output(builder.emit(function(*variables)))
    return _compile(builder.get())


def _run_program(
    machines: dict[str, Any], may_build: bool, program: Program, given: dict[str, Tensor]
) -> list[Tensor]:
    """A program is built for the sizes of its tensors, and `machines` has those built so far."""

    def run(function: Callable[..., Any], *arrays: Array) -> Array:
        key = repr([program.lines, [(array.shape, array.dtype) for array in arrays]])
        if key not in machines and not may_build:
            raise needs_another_model()
        with engine_call(_DIALECT):
            if key not in machines:
                machines[key] = _build(function, arrays)
            return _call(machines[key], arrays)[0]

    arrays = {variable: tensor.array() for variable, tensor in given.items()}
    results = execute(program, {"np": np, "op": relax.op, "run": run, **arrays})
    return list(map(Tensor.of, results))


class FromRelax(PreparingAdapter):
    version: str = tvm.__version__

    def __init__(self, settings: Mapping[str, str]) -> None:
        self.settings = settings

    def prepare(self, request: Request) -> Prepared:
        machines: dict[str, Any] = {}

        def run(inputs: Inputs) -> Reply:
            program = partial(_run_program, machines, request.runs == 1 or not machines)
            return answer(replace(request, inputs=inputs), translate, self.settings, program)

        return run


def load(settings: Mapping[str, str]) -> FromOnnx | FromRelax:
    warnings.simplefilter("ignore")
    os.environ["TVM_NUM_THREADS"] = settings["threads"]
    if settings["frontend"] == "relax":
        return FromRelax(settings)
    if settings["layout"] != "nchw":
        raise ValueError("ONNX has its channels first: layout=nhwc needs frontend=relax")
    return FromOnnx()

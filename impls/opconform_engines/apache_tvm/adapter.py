"""Compiles an ONNX model or a translated program with LLVM, and runs it."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

from opconform_engines.adapter import (
    Array,
    Compiled,
    Reply,
    Request,
    Tensor,
    UnsupportedError,
    engine_call,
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


class FromOnnx:
    def __init__(self) -> None:
        self.version: str = tvm.__version__
        self.machines = Compiled()

    def run(self, request: Request) -> Reply:
        for tensor in request.inputs.values():
            if not can_feed(tensor.dtype):
                raise UnsupportedError(f"no {tensor.dtype} tensors from NumPy")
        arrays = [tensor.array() for tensor in request.inputs.values()]
        model = onnx.load_from_string(request.model)
        with engine_call(_DIALECT):
            machine = self.machines.get(request.model, lambda: _compile(from_onnx(model)))
            results = _call(machine, arrays, len(request.outputs))
        return Reply(list(map(Tensor.of, results)))


def _build(function: Callable[..., Any], arrays: Sequence[Array]) -> Any:
    types = (relax.TensorType(array.shape, array.dtype.name) for array in arrays)
    variables = [relax.Var(f"v{number}", kind) for number, kind in enumerate(types)]
    builder = relax.BlockBuilder()
    with builder.function("main", variables):
        builder.emit_func_output(builder.emit(function(*variables)))
    return _compile(builder.get())


class FromRelax:
    def __init__(self, settings: Mapping[str, str]) -> None:
        self.version: str = tvm.__version__
        self.settings = settings
        self.machines = Compiled()

    def _run(self, program: Program, given: dict[str, Tensor]) -> list[Tensor]:
        def run(function: Callable[..., Any], *arrays: Array) -> Array:
            key = repr([program.lines, [(array.shape, array.dtype) for array in arrays]]).encode()
            with engine_call(_DIALECT):
                return _call(self.machines.get(key, lambda: _build(function, arrays)), arrays)[0]

        arrays = {variable: tensor.array() for variable, tensor in given.items()}
        results = execute(program, {"np": np, "op": relax.op, "run": run, **arrays})
        return list(map(Tensor.of, results))

    def run(self, request: Request) -> Reply:
        return answer(request, translate, self.settings, self._run)


def load(settings: Mapping[str, str]) -> FromOnnx | FromRelax:
    warnings.simplefilter("ignore")
    if settings["frontend"] == "relax":
        return FromRelax(settings)
    if settings["layout"] != "nchw":
        raise ValueError("ONNX has its channels first: layout=nhwc needs frontend=relax")
    return FromOnnx()

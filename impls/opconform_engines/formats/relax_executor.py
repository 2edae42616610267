"""Relax modules, built with TVM's default pipeline for LLVM."""

import functools
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import tvm
from tvm import relax

from opconform_engines.adapter import Array
from opconform_engines.formats.comparing import Signature, Type, Types
from opconform_engines.formats.executor import Executor
from opconform_engines.optimizers.tvm_relax import module_of, recipe


def type_of(kind: Any) -> Type:
    if isinstance(kind, relax.ShapeType):
        return "int64", [kind.ndim] if kind.ndim >= 0 else None
    if not isinstance(kind, relax.TensorType):
        return None, None
    sizes = getattr(kind.shape, "values", None)
    shape = None if sizes is None else [getattr(size, "value", None) for size in sizes]
    return str(kind.dtype) if kind.dtype else None, shape


def signature(module: Any) -> Signature:
    """Outputs have no names, so they are numbered."""
    main = module["main"]
    results = getattr(main.ret_ty, "fields", [main.ret_ty])
    return {
        "inputs": {variable.name: type_of(variable.ty) for variable in main.params},
        "outputs": {f"output {number}": type_of(kind) for number, kind in enumerate(results)},
    }


def calls(module: Any) -> Iterator[tuple[str, Any, Any]]:
    """Each call in main, with a name of its own and the variable that it is bound to."""
    bindings = (binding for block in module["main"].body.blocks for binding in block.bindings)
    for number, binding in enumerate(bindings):
        if isinstance(binding.value, tvm.ir.Call):
            yield f"{binding.var.name} (binding {number})", binding.var, binding.value


def operators(module: Any) -> list[str]:
    """A transposed constant is no work at run time, so it has a name of its own."""
    found = []
    for _, _, call in calls(module):
        name = getattr(call.op, "name", "call").removeprefix("relax.")
        is_constant = name == "permute_dims" and isinstance(call.args[0], tvm.ir.Constant)
        found.append("permute_dims of a constant" if is_constant else name)
    return found


def stored_types(module: Any) -> Types:
    inner = {name: type_of(variable.ty) for name, variable, _ in calls(module)}
    return {**inner, **signature(module)["outputs"]}


def inferred_types(module: Any) -> Types:
    relax.analysis.well_formed(module, check_ty=False)
    builder = relax.BlockBuilder(module)
    return {
        name: type_of(builder.normalize(relax.Call(c.op, c.args, c.attrs, c.ty_args)).ty)
        for name, _, c in calls(module)
    }


@functools.lru_cache(maxsize=1)
def machine(module: Any) -> Any:
    return relax.VirtualMachine(tvm.compile(module, target="llvm"), tvm.cpu())


def run(module: Any, feeds: dict[str, Array]) -> tuple[list[Array], Types]:
    """The outputs and their types. An output that is a shape comes as a tuple of integers."""
    main = module["main"]
    results = machine(module)["main"](*(tvm.runtime.tensor(feeds[v.name]) for v in main.params))
    outputs = [
        result.numpy() if isinstance(result, tvm.runtime.Tensor) else np.array(result, np.int64)
        for result in (results if hasattr(main.ret_ty, "fields") else [results])
    ]
    return outputs, {f"output {n}": (a.dtype.name, a.shape) for n, a in enumerate(outputs)}


def load(settings: Mapping[str, str]) -> Executor:
    warnings.simplefilter("ignore")
    return Executor(
        tvm.__version__,
        lambda model, graph, constants: recipe(model, []),
        module_of,
        signature,
        operators,
        stored_types,
        inferred_types,
        run,
    )

"""LiteRT, through its Interpreter."""

from collections.abc import Mapping
from functools import partial

import ai_edge_litert
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from opconform_engines.adapter import Array, engine_call
from opconform_engines.catalog import LITERT_RESOLVERS
from opconform_engines.flatbuffer.runtime import Runtime
from opconform_engines.flatbuffer.translate import to_tflite
from opconform_engines.messages import Dialect

_DIALECT = Dialect(noise=[r"\S+\.cc:\d+ "], missing=r"not currently supported")


def _infer(kernels: str, model: bytes, arrays: list[Array], count: int) -> list[Array]:
    resolver = OpResolverType[LITERT_RESOLVERS[kernels]]
    with engine_call(_DIALECT):
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=resolver)
        interpreter.allocate_tensors()
        for port, array in zip(interpreter.get_input_details(), arrays, strict=True):
            interpreter.set_tensor(port["index"], array)
        interpreter.invoke()
        ports = interpreter.get_output_details()
        return [interpreter.get_tensor(ports[n]["index"]) for n in range(count)]


def load(settings: Mapping[str, str]) -> Runtime:
    infer = partial(_infer, settings["kernels"])
    find = partial(getattr, schema)
    return Runtime(ai_edge_litert.__version__, settings, to_tflite, find, b"TFL3", infer)

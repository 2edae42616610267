"""LiteRT, through its Interpreter."""

from collections.abc import Mapping
from functools import partial

import ai_edge_litert
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from opconform_engines.adapter import Array, engine_call
from opconform_engines.catalog import LITERT_RESOLVERS
from opconform_engines.flatbuffer.runtime import Loaded, Runtime
from opconform_engines.flatbuffer.translate import to_tflite
from opconform_engines.messages import Dialect

_DIALECT = Dialect(noise=[r"\S+\.cc:\d+ "], missing=r"not currently supported")


def _load(kernels: str, threads: int, model: bytes) -> Loaded:
    resolver = OpResolverType[LITERT_RESOLVERS[kernels]]
    with engine_call(_DIALECT):
        interpreter = Interpreter(
            model_content=model, experimental_op_resolver_type=resolver, num_threads=threads
        )

    def infer(arrays: list[Array], count: int) -> list[Array]:
        with engine_call(_DIALECT):
            fed = list(zip(interpreter.get_input_details(), arrays, strict=True))
            for port, array in fed:
                if tuple(port["shape"]) != array.shape:
                    interpreter.resize_tensor_input(port["index"], array.shape)
            interpreter.allocate_tensors()
            for port, array in fed:
                interpreter.set_tensor(port["index"], array)
            interpreter.invoke()
            ports = interpreter.get_output_details()
            return [interpreter.get_tensor(ports[n]["index"]) for n in range(count)]

    return infer


def load(settings: Mapping[str, str]) -> Runtime:
    loader = partial(_load, settings["kernels"], int(settings["threads"]))
    find = partial(getattr, schema)
    return Runtime(ai_edge_litert.__version__, settings, to_tflite, find, b"TFL3", loader)

"""Samsung ONE's runtime."""

import os
from collections.abc import Mapping
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import onert
from circle_schema import circle
from onert.native.libnnfw_api_pybind import prepare_config

from opconform_engines.adapter import Array, engine_call, model_file
from opconform_engines.console import printed_reason
from opconform_engines.flatbuffer.runtime import Loaded, Runtime
from opconform_engines.flatbuffer.translate import to_circle
from opconform_engines.messages import Dialect

_DIALECT = Dialect(
    noise=[r"Error during [\w: ]+? : "],
    missing=r"\bNYI\b|only support|does not support|unsupportted",
)


def _find(name: str) -> Any:
    return getattr(getattr(circle, name.removesuffix("T")), name)


def _load(backend: str, model: bytes) -> Loaded:
    with model_file(model, ".circle") as path, engine_call(_DIALECT), printed_reason():
        # session.infer cannot take uint8, so these are the calls of the C interface.
        session = onert.infer.session(path, backend)
        session.set_prepare_config(prepare_config.ENABLE_INTERNAL_OUTPUT_ALLOC)
        session.prepare()
    shapes: dict[int, tuple[int, ...]] = {}

    def infer(arrays: list[Array], count: int) -> list[Array]:
        with engine_call(_DIALECT), printed_reason():
            for n, array in enumerate(arrays):
                if shapes.get(n, array.shape) != array.shape:
                    info = session.input_tensorinfo(n)
                    info.dims = list(array.shape)
                    session.set_input_tensorinfo(n, info)
                shapes[n] = array.shape
                session.set_input(n, array)
            session.run()
            return [session.get_output(n).copy() for n in range(count)]

    return infer


def load(settings: Mapping[str, str]) -> Runtime:
    libraries = Path(onert.__file__).parent.rglob("libbackend_*.so")
    backends = sorted(library.stem.removeprefix("libbackend_") for library in libraries)
    if backends and settings["backend"] not in backends:
        raise ValueError(f"no backend {settings['backend']}; this build has {', '.join(backends)}")
    os.environ["NUM_THREADS"] = settings["threads"]
    loader = partial(_load, settings["backend"])
    return Runtime(version("onert"), settings, to_circle, _find, b"CIR0", loader)

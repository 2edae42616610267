"""Runs the translated programs."""

import re
from collections.abc import Mapping

import megengine
import megengine.functional
import numpy as np
from megengine.core.tensor import dtype

from opconform_engines.adapter import Reply, Request, Tensor, engine_call
from opconform_engines.meg_engine.translate import translate
from opconform_engines.messages import Dialect
from opconform_engines.native.program import Program, answer, execute

_DIALECT = Dialect(
    noise=[
        r"backtrace:.*",
        r"(More details for|extra message: src| to var \{).*",
        r"\| Associated operator.*",
        r" at \S+\.(cpp|h|inl):\d+: .*?(?= extra message|$)",
    ],
    missing=r"(does not|don't) support|unsupport mode|no (usable|available) .*algo"
    r"|assertion `src.dtype|bad dtype|attempt to access dtype",
)


def _run(program: Program, given: dict[str, Tensor]) -> list[Tensor]:
    names = {"np": np, "F": megengine.functional, "Tensor": megengine.Tensor, "dtype": dtype}
    with engine_call(_DIALECT):
        tensors = {variable: megengine.Tensor(tensor.data) for variable, tensor in given.items()}
        try:
            arrays = execute(program, {**names, **tensors})
        finally:
            # A kernel's error waits in a queue, and would else be raised for a later case.
            megengine._full_sync()
    return list(map(Tensor.of, arrays))


class MegEngine:
    def __init__(self, settings: Mapping[str, str]) -> None:
        device = re.fullmatch(r"(cpu|gpu)(\d*)", settings["device"])
        if not device or int(device[2] or 0) >= megengine.get_device_count(device[1]):
            raise ValueError(f"no device {settings['device']}")
        is_threaded = device[1] == "cpu" and settings["threads"] != "1"
        kind = f"multithread{settings['threads']}:" if is_threaded else device[1]
        megengine.set_default_device(f"{kind}{device[2] or 0}")
        self.version: str = megengine.__version__
        self.settings = settings

    def run(self, request: Request) -> Reply:
        return answer(request, translate, self.settings, _run)


def load(settings: Mapping[str, str]) -> MegEngine:
    return MegEngine(settings)

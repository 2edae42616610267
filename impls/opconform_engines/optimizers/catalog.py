"""The optimizers that have an adapter. Importing this module imports none of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from opconform_engines.catalog import Shipped

_HERE = "opconform_engines.optimizers"


@dataclass(frozen=True)
class Format:
    """A kind of model. `adapter` reads and runs it, in the environment of `engine`."""

    name: str
    engine: str
    adapter: str


ONNX = Format("ONNX", "onnxruntime", "opconform_engines.formats.onnx_executor")
CIRCLE = Format("Circle", "onert", "opconform_engines.formats.circle_executor")
RELAX = Format("Relax", "tvm", "opconform_engines.formats.relax_executor")


@dataclass(frozen=True)
class Optimizer:
    adapter: str
    format: Format = ONNX
    ordered: bool = True
    """Whether its passes run in the order given, and not in an order of its own."""
    slow: bool = False
    """A slow optimizer gets the cases of one depth less."""
    grouped: bool = True
    """Whether several passes in one run take less time than they do one by one."""


OPTIMIZERS: Mapping[str, Optimizer] = {
    "onnxruntime": Optimizer(f"{_HERE}.onnx_runtime", ordered=False),
    "onnxoptimizer": Optimizer(f"{_HERE}.onnx_optimizer"),
    "onnxslim": Optimizer(f"{_HERE}.onnx_slim", ordered=False),
    "onnxsim": Optimizer(f"{_HERE}.onnx_simplifier", ordered=False, slow=True),
    "onnxscript": Optimizer(f"{_HERE}.onnx_script"),
    "tvm": Optimizer(f"{_HERE}.tvm_relax", RELAX, slow=True, grouped=False),
    "tico": Optimizer(f"{_HERE}.samsung_tico", CIRCLE, slow=True),
}
COMMANDS: Mapping[str, Optimizer] = {
    "command": Optimizer(f"{_HERE}.command", slow=True, grouped=False),
    "circle-command": Optimizer(f"{_HERE}.command", CIRCLE, slow=True, grouped=False),
}


def _package(
    name: str, release: str, summary: str, beside: Sequence[str] = ("onnx",), bare: bool = False
) -> Shipped:
    adapter = OPTIMIZERS[name].adapter
    return Shipped(
        adapter, name, summary, forks=True, module=name, release=release, beside=beside, bare=bare
    )


# These two fold constants with ONNX Runtime.
_FOLDING = ("onnx", "onnxruntime")
PACKAGES: Mapping[str, Shipped] = {
    "onnxoptimizer": _package("onnxoptimizer", "0.4.2", "An optimizer of ONNX models"),
    "onnxslim": _package("onnxslim", "0.1.98", "An optimizer of ONNX models", _FOLDING),
    "onnxsim": _package("onnxsim", "0.8.1", "An optimizer of ONNX models", _FOLDING),
    "onnxscript": _package("onnxscript", "0.7.2", "ONNX Script's rewriter and optimizer"),
    # TICO requires PyTorch for its converter alone.
    "tico": _package("tico", "0.3.0", "Samsung's Circle passes", ("circle-schema",), bare=True),
}
"""The optimizers that do not come with an engine."""

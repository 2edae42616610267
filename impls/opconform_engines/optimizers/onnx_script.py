"""ONNX Script: the rewriter's common rules, and the other passes of its optimizer."""

from collections.abc import Mapping
from typing import Any

import onnx
import onnx_ir.passes.common
import onnxscript.optimizer
from onnxscript import ir, rewriter
from onnxscript.rewriter.rules import common

from opconform_engines.formats.onnx_graph import digest
from opconform_engines.optimizers.base import Tool

_CLEANUPS = (
    "RemoveUnusedNodesPass",
    "LiftConstantsToInitializersPass",
    "DeduplicateInitializersPass",
    "CommonSubexpressionEliminationPass",
)


def rules(name: str) -> list[Any]:
    """An export is a rule, a set of rules, or a function that returns a set."""
    found = getattr(common, name)
    found = found() if callable(found) else found
    return list(getattr(found, "rules", [found]))


def optimize(model: bytes, passes: list[str]) -> bytes:
    graph = ir.serde.deserialize_model(onnx.load_from_string(model))
    for name in passes:
        if name == "default":
            onnxscript.optimizer.optimize(graph)
        elif name == "fold_constants":
            onnxscript.optimizer.fold_constants(graph, onnx_shape_inference=True)
        elif name == "LiftConstantsToInitializersPass":
            getattr(onnx_ir.passes.common, name)(lift_all_constants=True, size_limit=0)(graph)
        elif name.endswith("Pass"):
            getattr(onnx_ir.passes.common, name)()(graph)
        else:
            # The default set has these two with their operands in either order.
            commute = name in ("add_0_rule", "mul_by_1_rule")
            rewriter.RewriteRuleSet(rules(name), commute=commute).apply_to_model(graph)
    return bytes(ir.serde.serialize_model(graph).SerializeToString())


def load(settings: Mapping[str, str]) -> Tool:
    cleanups = [name for name in _CLEANUPS if hasattr(onnx_ir.passes.common, name)]
    # The default set holds copies of the rules that commute, so they are known by their patterns.
    usual = [str(rule._target_pattern) for rule in rewriter._DEFAULT_REWRITE_RULES]
    own = {name: str(rules(name)[0]._target_pattern) for name in common.__all__}
    places = {name: usual.index(pattern) for name, pattern in own.items() if pattern in usual}
    default = ["fold_constants", *sorted(places, key=places.__getitem__), *cleanups]
    passes = ["fold_constants", *common.__all__, *cleanups]
    return Tool(onnxscript.__version__, passes, {"default": default}, optimize, digest)

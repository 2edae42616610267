"""Why a node fails: the options without which it passes, and the known fault that it is."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
import onnx

from opconform import resources
from opconform.check.distinct_nodes import NodeCase
from opconform.check.node_tester import NodeTester
from opconform.engines.engine_name import plain_label
from opconform.engines.session import Call
from opconform.errors import InputError
from opconform.examine import expectations
from opconform.examine.expectations import Expectation
from opconform.graph import signature
from opconform.graph.tensors import Tensors
from opconform.model.case import Features
from opconform.model.result import Verdict
from opconform.oracle.evaluation import NO_RESULT
from opconform.spec.features import feature_scope, features_in
from opconform.spec.spec import Spec
from opconform_reference.dtypes import is_float


def _variants(
    node_case: NodeCase,
) -> Iterator[tuple[str, dict[str, object], Sequence[str], Tensors]]:
    """Each option in words, with the attributes, the inputs and the tensors that do without it."""
    (node, *others), tensors = node_case.case.nodes, node_case.tensors
    version = signature.signature(node.op, node_case.case.opset)
    if others or version is None or node.op == "Constant":
        return
    for name, value in node.attributes.items():
        declared = version.attributes.get(name)
        if declared and not declared.required and value != declared.default:
            rest = {key: kept for key, kept in node.attributes.items() if key != name}
            fewer = tensors
            if name == "group" and node.op in ("Conv", "ConvTranspose"):
                parts = {n: np.array_split(a, value, int(n == "X0"))[0] for n, a in tensors.items()}
                fewer = {n: np.ascontiguousarray(part) for n, part in parts.items()}
            yield f"{name}={'...' if isinstance(value, dict) else value}", rest, node.inputs, fewer
    for position, (name, parameter) in enumerate(version.inputs.items()):
        if parameter.optional and position == len(node.inputs) - 1:
            yield f"the input {name}", dict(node.attributes), node.inputs[:position], tensors
    for dtype in sorted({array.dtype.name for array in tensors.values()} - {"float32"}):
        if is_float(np.dtype(dtype)):
            with np.errstate(all="ignore"):
                wide = {
                    n: a.astype("float32") if a.dtype == dtype else a for n, a in tensors.items()
                }
            yield f"the type {dtype}", dict(node.attributes), node.inputs, wide


def options_at_fault(node_case: NodeCase, tester: NodeTester) -> list[str]:
    """Without any one of these, the engine gets the node right."""
    found = []
    for words, attributes, inputs, tensors in _variants(node_case):
        node = replace(node_case.case.nodes[0], attributes=attributes, inputs=tuple(inputs))
        with contextlib.suppress(*NO_RESULT, MemoryError):
            other = NodeCase.of(replace(node_case.case, nodes=(node,)), tensors)
            found += [words] if not other.first.doubts and tester.passes(other) else []
    return found


def objection(call: Call, verdict: Verdict) -> str:
    """What ONNX's checker has against a model that an engine refuses."""
    if verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED):
        try:
            onnx.checker.check_model(call.model, full_check=True)
        except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
            return " ".join(str(error).split())[:300]
    return ""


def features_of(node_case: NodeCase, specs: Mapping[str, Spec]) -> Features:
    """None if the operator has no spec, or the node is beyond what its traits foresee."""
    if spec := specs.get((case := node_case.case).op):
        with contextlib.suppress(InputError, *NO_RESULT):
            found = features_in(spec, feature_scope(spec, case, node_case.tensors, node_case.first))
            return replace(case, features=found).with_tier(case.unusual).features
    return {}


def known_fault(
    op: str, features: Features, verdict: Verdict, tester: NodeTester
) -> Expectation | None:
    if not features:
        return None
    engine = tester.session.engine
    stem = plain_label(engine.name, engine.settings).partition("[")[0]
    paths = sorted(path for path in resources.EXPECTATIONS.iterdir() if path.name.startswith(stem))
    tester.expectations = tester.expectations or [expectations.load_file(p, {}) for p in paths]
    for rule in expectations.for_engine(tester.expectations, engine):
        with contextlib.suppress(InputError):
            if rule.expects(op, features, verdict):
                return rule
    return None

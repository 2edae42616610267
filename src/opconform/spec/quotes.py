"""The words of an operator's text that forbid an invalid node."""

import onnx

from opconform.graph import signature, writing
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.spec.spec import Spec

CHECKER_ACCEPTS = "onnx.checker accepts the model all the same, even with full_check=True."


def quote(spec: Spec | None, case: Case) -> str | None:
    """None unless the case's entry has words that ONNX's text has too, at the case's opset."""
    if spec is None or not case.invalid:
        return None
    entries = [variant for variant in spec.variants if variant.constraint == case.invalid]
    if case.origin:
        entries = [variant for variant in entries if variant.name == case.origin.variant]
    elif len({variant.says for variant in entries}) > 1:
        # An exported case knows only its constraint, and the words of another entry may not fit.
        return None
    says = (" ".join(words.split()) for variant in entries for words in variant.says)
    if spec.declaration:
        # Its text belongs to an engine that need not be installed.
        return next(says, None)
    texts = signature.texts(case.op, case.opset)
    return next((words for words in says if any(words in text for text in texts)), None)


def checker_accepts(case: Case) -> bool:
    model = writing.serialize(case, tensors_of(case, Data.EXACT))
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError):
        return False
    return True


def why_invalid(spec: Spec | None, case: Case) -> list[str]:
    """What a finding says of an invalid node."""
    is_vendors = signature.declaration_of(case.op) is not None
    if words := quote(spec, case):
        lines = [
            f'{"Its definition" if is_vendors else "ONNX"} says: "{words}"',
            f"The node breaks this ({case.invalid}), so it must be refused.",
        ]
    else:
        lines = [f"The node breaks the constraint {case.invalid}, so it must be refused."]
    # The checker has no schema for a vendor's operator, so that it passes one means nothing.
    return [*lines, CHECKER_ACCEPTS] if not is_vendors and checker_accepts(case) else lines

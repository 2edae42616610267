"""The cases that a user's arguments choose."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform.errors import InputError, look_up
from opconform.generate.cache import plan_for
from opconform.generate.source import Source
from opconform.generate.sources import load_sources
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.spec.expression import Expression, parse
from opconform.spec.yaml_file import option_place
from opconform.testing.attributes import version_of
from opconform.testing.binding import Binding
from opconform.testing.parameters import Function, read_parameters
from opconform.testing.tensor_kinds import TENSOR_KINDS

SpecFolder = str | os.PathLike[str] | None


def _meets(case: Case, where: Expression | None) -> bool:
    return not where or all(where.holds(case.features_at(run)) for run in range(len(case.runs)))


@dataclass(frozen=True)
class FunctionSelection:
    """Of the `valid` cases that meet `where`, the function takes `cases`. `left_out` counts the
    others by their reason."""

    source: Source
    binding: Binding
    where: Expression | None
    seed: int
    valid: Sequence[Case]
    cases: Sequence[Case]
    left_out: Mapping[str, int]

    def takes(self, case: Case) -> bool:
        """For a case that is not in the plan."""
        try:
            is_chosen = not case.invalid and _meets(case, self.where)
        except InputError:
            return False
        return is_chosen and not self.binding.why_left_out(case)


def _source(op: str, specs: SpecFolder) -> Source:
    own, shipped = {} if specs is None else load_sources(Path(specs)), load_sources()
    name = look_up(op, [*own, *shipped], "operator")
    return own[name] if name in list(own) else shipped[name]


def _check_types(op: object, function: object, where: object, seed: object) -> None:
    for is_right, name, value, wanted in (
        (isinstance(op, str), "op", op, "the name of an operator"),
        (callable(function), "function", function, "callable"),
        (isinstance(where, str | None), "where", where, "an expression in a string"),
        (isinstance(seed, int), "seed", seed, "an integer"),
    ):
        if not is_right:
            raise InputError(f"{name} must be {wanted}, not {value!r:.60}.")


def select(
    op: str,
    function: Function,
    where: str | None,
    depth: str,
    tensors: str,
    specs: SpecFolder,
    seed: int,
) -> FunctionSelection:
    _check_types(op, function, where, seed)
    source = _source(op, specs)
    if (spec := source.spec) is None or spec.is_nested:
        raise InputError(
            f"{source.name} has subgraphs, sequences or optionals, and a function is given only "
            "tensors. Test it on a backend, with `opconform run --engine backend:MODULE`."
        )
    level = Depth(look_up(str(depth), [d.value for d in Depth], "depth"))
    kind = TENSOR_KINDS[look_up(str(tensors), TENSOR_KINDS, "kind of tensors")]()
    condition = None if where is None else parse(where, option_place("where"))
    if condition:
        condition.check_names(set(source.feature_names), "feature")
    valid = [case for case in plan_for(source, level, seed).unpacked().cases if not case.invalid]
    versions = [version_of(spec, opset) for opset in sorted({case.opset for case in valid})]
    binding = Binding(spec, function, read_parameters(function, spec, versions), kind)
    reasons = [(case, binding.why_left_out(case)) for case in valid if _meets(case, condition)]
    taken = [case for case, reason in reasons if not reason]
    left_out = Counter(reason for _, reason in reasons if reason)
    return FunctionSelection(source, binding, condition, seed, valid, taken, left_out)

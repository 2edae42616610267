"""`only` and `where`: which of its cases a spec keeps."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform.errors import InputError
from opconform.model.case import Case, Features
from opconform.model.data import Data, tensors_of
from opconform.oracle.evaluation import NO_RESULT
from opconform.spec import axes as axis_compiler
from opconform.spec import expression
from opconform.spec.expression import Expression, Scope
from opconform.spec.features import feature_scope
from opconform.spec.merging import SpecLayer, section
from opconform.spec.spec import Axis, Spec
from opconform_reference import Output, Reading


def compile_only(layers: Sequence[SpecLayer], axes: Sequence[Axis]) -> dict[int, tuple[int, ...]]:
    kept: dict[int, tuple[int, ...]] = {}
    for name, entry in section(layers, "only").items():
        kept |= axis_compiler.compile_cross(axes, {name: entry.value}, entry.place())
    return kept


def compile_where(layers: Sequence[SpecLayer]) -> tuple[Expression, ...]:
    stated = (layer for layer in layers if layer.content.where is not None)
    return tuple(expression.parse(layer.content.where, layer.place("where")) for layer in stated)


def _is_same(found: Any, wanted: Any) -> bool:
    """A list has an entry for each axis of the tensor, and a lower rank takes the first ones."""
    if isinstance(found, list) and isinstance(wanted, list) and found and wanted:
        return all(map(_is_same, found, wanted))
    return bool(found == wanted or (found != found and wanted != wanted))


def meets_only(spec: Spec, row: Sequence[int], scope: Scope) -> bool:
    """A pinned case or a sweep may set an axis's names itself, so those decide and not the row."""

    def has(axis: Axis, names: Mapping[str, Any]) -> bool:
        telling = names.keys() - {axis.name} or names.keys()
        return all(_is_same(scope[name], names[name]) for name in telling)

    return all(
        row[number] == len(spec.axes[number].values)
        or any(has(spec.axes[number], spec.axes[number].values[value].names) for value in values)
        for number, values in spec.only.items()
    )


def _invalid_features(spec: Spec, case: Case, names: set[str]) -> Features:
    """Those that can be read off the node. It has no result, and no geometry."""
    found: dict[str, Any] = {}
    nothing = [Output(np.zeros(0), np.dtype(float)) for _ in case.output_names]
    for name in names:
        with contextlib.suppress(InputError, *NO_RESULT, AttributeError):
            tensors = tensors_of(case, Data.EXACT)
            found[name] = feature_scope(spec, case, tensors, Reading({}, nothing, {}, ()))[name]
    return {**found, **case.features}


def meets_where(spec: Spec, case: Case) -> bool:
    """In each of its runs."""
    if case.invalid and spec.where:
        every = [_invalid_features(spec, case, {n for rule in spec.where for n in rule.names})]
    else:
        every = [case.features_at(run) for run in range(len(case.runs))]
    return all(rule.holds(features) for rule in spec.where for features in every)

"""From an origin in a sweep to a concrete case, with its patterns and its runs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from opconform.graph.graph import Value
from opconform.model import patterns
from opconform.model.case import Case, Origin, Run
from opconform.model.data import Data, tensor_of
from opconform.spec.build import build_case
from opconform.spec.expression import Scope
from opconform.spec.slots import ORDINALS
from opconform.spec.spec import Spec, Sweep
from opconform.spec.sweeps import checked_pattern
from opconform_reference import UndefinedResultError

MAX_WRITTEN = 2048
"""A fed input whose pattern differs from run to run has its values written out, up to so many."""


class NoSuchCaseError(UndefinedResultError):
    """The parts of an origin do not go together."""


def sweep_scope(spec: Spec, sweep: Sweep, origin: Origin) -> Scope:
    scope = Scope({}, {**spec.let, **sweep.let})
    for axis, index in zip(spec.axes, origin.row, strict=True):
        scope.update({n: v for n, v in axis.names_at(index).items() if n not in sweep.let})
    scope.update({**sweep.names, **origin.names})
    return scope


def tensors_named(case: Case, name: str) -> list[Value]:
    """The tensors of one input, or the one at a position."""
    if name in (*ORDINALS, "last"):
        return list(case.inputs[-1:] if name == "last" else case.inputs[ORDINALS.index(name) :][:1])
    stem = name.removesuffix("_0")
    numbered = [
        t for t in case.inputs if t.name.rpartition("_")[0] == stem and t.name[-1].isdigit()
    ]
    return numbered or [tensor for tensor in case.inputs if tensor.name == name]


def _with_patterns(case: Case, sweep: Sweep, scope: Scope, chosen: Mapping[str, str]) -> Case:
    """The sweep's own patterns are left out where they do not fit. The `chosen` ones must."""
    found = {tensor.name: tensor for tensor in case.inputs}
    along = {t.name: axes for name, axes in sweep.along.items() for t in tensors_named(case, name)}
    own = {name: source(scope) for name, source in sweep.patterns.items()}
    texts = {n: checked_pattern(text, sweep.patterns[n].place) for n, text in own.items() if text}
    for name, text in [*texts.items(), *chosen.items()]:
        pattern = patterns.parsed(text)[0]
        fitting = [t for t in tensors_named(case, name) if t.data and pattern.fits(t.dtype)]
        if not fitting and chosen.get(name) == text:
            raise NoSuchCaseError(f"'{name}' cannot hold the pattern '{text}'")
        for tensor in fitting:
            source = along.get(tensor.name)
            axes = source(scope) if source else list(range(tensor.rank))
            if source and not _are_axes(axes, tensor.rank):
                raise source.place.error(
                    f"'{name}' has the shape {list(tensor.shape)}, and not the axes {axes!r:.60}."
                )
            listed = ",".join(map(str, sorted({axis % tensor.rank for axis in axes})))
            found[tensor.name] = replace(tensor, data=f"{tensor.data}+{text}@{listed}")
    return replace(case, inputs=tuple(found.values()))


def _are_axes(axes: Any, rank: int) -> bool:
    return isinstance(axes, list) and all(type(a) is int and -rank <= a < rank for a in axes)


def can_share(first: Value, second: Value) -> bool:
    are_fed = all(tensor.data and not tensor.constant for tensor in (first, second))
    return are_fed and (first.dtype, first.shape) == (second.dtype, second.shape)


def _sharing(case: Case, names: Sequence[str]) -> Case:
    """The tensor has the second input's data, as a divisor or a variance is the more particular."""
    pair = [tensor for tensor in case.inputs if tensor.name in names]
    if len(pair) != 2 or not can_share(*pair) or case.tested:
        raise NoSuchCaseError("the two inputs differ")
    (first, second), (node,) = pair, case.nodes
    inputs = (
        replace(t, data=second.data) if t is first else t for t in case.inputs if t is not second
    )
    named = tuple(first.name if name == second.name else name for name in node.inputs)
    return replace(case, nodes=(replace(node, inputs=named),), inputs=tuple(inputs))


def one_run(spec: Spec, sweep: Sweep, origin: Origin) -> Case:
    scope = sweep_scope(spec, sweep, origin)
    if not all(condition(scope) for condition in (*spec.require, *sweep.require)):
        raise NoSuchCaseError("the spec excludes these values")
    case = _with_patterns(build_case(spec, scope, sweep), sweep, scope, origin.patterns)
    return _sharing(case, origin.same) if origin.same else case


def fit_one_model(first: Case, other: Case) -> bool:
    """Whether they differ only in the sizes and the values of fed inputs."""

    def fits(a: Value, b: Value) -> bool:
        if a.constant or b.constant:
            return a == b
        is_alike = (a.name, a.dtype, a.rank, bool(a.data)) == (
            b.name,
            b.dtype,
            b.rank,
            bool(b.data),
        )
        return is_alike and (a.data == b.data or max(a.size, b.size) <= MAX_WRITTEN)

    parts = [(c.opset, c.nodes, c.output_names, len(c.inputs)) for c in (first, other)]
    return parts[0] == parts[1] and all(map(fits, first.inputs, other.inputs))


def _values(tensor: Value, seed: int) -> tuple[Any, ...]:
    array = tensor_of(tensor, seed, Data.GENERAL)
    return tuple((array.astype(float) if "float" in tensor.dtype else array).ravel().tolist())


def _joined(cases: Sequence[Case], swept: Mapping[tuple[int, ...], str]) -> Case:
    """One model for all. `swept` names dimensions by their sizes in the runs."""
    names, inputs = dict(swept), list[Value]()
    sizes, values = [dict[str, int]() for _ in cases], [dict[str, Any]() for _ in cases]
    for versions in zip(*(case.inputs for case in cases), strict=True):
        tensor, symbolic = versions[0], []
        for axis, own in enumerate(zip(*(version.shape for version in versions), strict=True)):
            if len(set(own)) > 1:
                symbolic.append((axis, name := names.setdefault(own, f"{tensor.name}_{axis}")))
                for run, size in zip(sizes, own, strict=True):
                    run[name] = size
        if len({(version.data, str(version.values)) for version in versions}) > 1:
            for seed, (given, version) in enumerate(zip(values, versions, strict=True)):
                given[tensor.name] = list(_values(version, seed))
            tensor = replace(tensor, data=None, values=tuple(values[0].pop(tensor.name)))
        inputs.append(replace(tensor, symbolic=tuple(symbolic)))
    return replace(cases[0], inputs=tuple(inputs), runs=tuple(map(Run, sizes, values)))


def later_origin(first: Origin, later: Origin) -> Origin:
    return replace(
        first, row=later.row or first.row, names={**first.names, **later.names}, later=()
    )


def sweep_case(spec: Spec, sweep: Sweep, origin: Origin) -> Case:
    """A case with no id or features yet. The sizes that differ among its runs are symbolic."""
    first = one_run(spec, sweep, origin)
    if not origin.later:
        return first
    origins = [origin, *(later_origin(origin, later) for later in origin.later)]
    cases = [first, *(one_run(spec, sweep, later) for later in origins[1:])]
    if not all(fit_one_model(first, case) for case in cases[1:]):
        raise NoSuchCaseError("the runs need different models")
    named = {
        tuple(o.names.get(n, sweep.names[n]) for o in origins): n
        for n in reversed(list(sweep.sizes))
    }
    return _joined(cases, named)

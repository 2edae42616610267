"""A freshly built case under the reference. Everything about it is worked out on demand."""

from dataclasses import replace
from functools import cached_property

from opconform.graph.graph import Value
from opconform.model.case import Case, identified
from opconform.model.data import Data, tensors_of
from opconform.oracle.compare import is_comparable
from opconform.oracle.evaluation import node_readings
from opconform.oracle.expected import case_readings
from opconform.spec import tiers
from opconform.spec.expression import Scope
from opconform.spec.features import default_of, feature_scope, features_in, invalid_features
from opconform.spec.limits import MAX_ELEMENTS
from opconform.spec.narrowing import meets_where
from opconform.spec.spec import Spec
from opconform.spec.yaml_file import Place
from opconform_reference import InvalidNodeError, Reading, UndefinedResultError


def with_id(spec: Spec, case: Case) -> Case:
    scope = {"opset": case.opset, "rank": len(case.lead.shape) - 2}
    return identified(case, {n: default_of(spec, n, case.opset, scope) for n in case.attributes})


def _certain(reading: Reading) -> Reading:
    if reading.doubts:
        raise UndefinedResultError(reading.doubts[0])
    return reading


class DraftCase:
    """A valid case on general data, in one of its runs. UndefinedResultError means that it can
    judge no engine."""

    def __init__(self, spec: Spec, draft: Case, run: int = 0) -> None:
        self.spec, self.draft, self.run = spec, draft if run else with_id(spec, draft), run
        self.tensors = tensors_of(self.draft, Data.GENERAL, run)
        self._later = node_readings(self.draft, self.tensors)
        self.first = _certain(next(self._later))
        self.output_size = sum(output.value.size for output in self.first.outputs or ())
        if self.output_size > MAX_ELEMENTS:
            raise spec.place.error(f"the outputs of a case have more than {MAX_ELEMENTS} elements.")

    @cached_property
    def readings(self) -> list[Reading]:
        if not self.draft.has_subgraphs:
            return [self.first, *map(_certain, self._later)]
        found = list(map(_certain, case_readings(self.draft, self.tensors)))
        if not is_comparable(found[0]):
            raise UndefinedResultError("rounding alone can change most of an output")
        return found

    @cached_property
    def features(self) -> Scope:
        return feature_scope(self.spec, self.draft, self.tensors, self.first, self.run)

    @cached_property
    def unusual(self) -> set[str]:
        outputs = zip(self.draft.output_names, self.first.outputs or (), strict=False)
        values = {**self.tensors, **{name: output.stored() for name, output in outputs}}
        return tiers.unusual(self.draft, [values], {self.spec.op: self.spec}.get)

    def _outputs(self) -> tuple[Value, ...]:
        pairs = zip(self.draft.outputs, self.first.outputs or (), strict=True)
        return tuple(
            o if o.wrappers else Value.of_rank(o.name, found.dtype.name, found.value.ndim)
            for o, found in pairs
        )

    def case(self) -> Case:
        """With all its runs."""
        draft, outputs = self.draft, self._outputs()
        every = [self, *(DraftCase(self.spec, draft, n) for n in range(1, len(draft.runs)))]
        if any(later._outputs() != outputs for later in every[1:]):
            raise UndefinedResultError("a model declares one rank for each output")
        features = [features_in(self.spec, one.features) for one in every]
        runs = (replace(r, features=own) for r, own in zip(draft.runs, features, strict=True))
        readings = (reading for one in every for reading in one.readings)
        case = replace(
            draft,
            disputes=tuple(sorted({name for reading in readings for name in reading.choices})),
            outputs=outputs,
            features=features[0],
            runs=tuple(runs) if every[1:] else draft.runs,
        ).with_tier(set[str]().union(*(one.unusual for one in every)))
        if not meets_where(self.spec, case):
            raise UndefinedResultError("'where' excludes it")
        return case


def invalid_case(spec: Spec, draft: Case, place: Place) -> Case:
    """Give an invalid case its id and features, once the reference rejects it as it should."""
    case = with_id(spec, draft)
    try:
        next(node_readings(case, tensors_of(case, Data.EXACT)))
    except InvalidNodeError as error:
        if error.constraint != case.invalid:
            raise place.error(f"this case breaks {error}, not '{case.invalid}'.") from None
        return replace(case, features=invalid_features(case)).with_tier()
    except UndefinedResultError as error:
        raise place.error(f"ONNX does not forbid this case; it is undefined: {error}.") from None
    raise place.error(f"this case is listed as invalid, but it is valid at opset {case.opset}.")


def finish(spec: Spec, draft: Case, place: Place) -> Case:
    """A draft with its id and features."""
    return invalid_case(spec, draft, place) if draft.invalid else DraftCase(spec, draft).case()

"""What the matrix knows of anything that makes cases."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from opconform.generate.coverage import UNKNOWN
from opconform.generate.plan import Plan, generate
from opconform.graph.graph import Value
from opconform.model.case import Case, identified
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.model.tier import TIER_FEATURES
from opconform.oracle.compare import is_comparable
from opconform.oracle.evaluation import trace
from opconform.oracle.expected import case_readings
from opconform.spec import draft_case, tiers
from opconform.spec.features import feature_names
from opconform.spec.loader import load_specs
from opconform.spec.spec import Spec
from opconform_reference import UndefinedResultError


class Source(ABC):
    """A subclass in a file of `generate/sources/` gets a row in the matrix, as an operator has.

    It sets `name`, which is made of letters, digits and underscores, and which `--op` and
    expectations use. `glossary` says what each feature of its cases means. `weight` is a guess at
    their number.
    """

    name: str
    family = "other"
    glossary: Mapping[str, str] = {}
    weight = 100
    digest = ""
    """Changes with whatever decides the cases, other than our code."""
    spec: Spec | None = None
    """With one, rules are tested on fresh cases, and cases shrink along its axes."""
    is_cached = True
    binds_readings = True
    """Whether an engine must keep to one reading of ONNX's text in all its cases."""

    @abstractmethod
    def cases(self, depth: Depth, seed: int) -> Iterable[Case]:
        """Each needs its graph and the features of the `glossary`. An output needs only a name."""

    def simpler(self, case: Case) -> Iterable[Case]:
        """Cases that may show the same fault more plainly, in the form that `cases` gives."""
        return ()

    @property
    def feature_names(self) -> Sequence[str]:
        return list(dict.fromkeys(["opset", "dtype", *self.glossary, "invalid", *TIER_FEATURES]))

    @property
    def size_features(self) -> Mapping[str, str]:
        """The features that are sizes, each with what it counts."""
        return {name: size.counts for name, size in self.spec.sizes.items()} if self.spec else {}

    def finished(self, draft: Case) -> Case:
        """With its id and all that the reference tells. Raises what the reference raises."""
        known = {"opset": draft.opset, "dtype": draft.lead.dtype, **draft.features}
        features = {
            name: known.get(name) for name in self.feature_names if name not in TIER_FEATURES
        }
        case = identified(replace(draft, features=features, source=self.name), {})
        case = replace(case, id=f"{self.name}-{case.id}")
        readings = list(case_readings(case, tensors := tensors_of(case, Data.GENERAL)))
        if doubts := [doubt for reading in readings for doubt in reading.doubts]:
            raise UndefinedResultError(doubts[0])
        exact = case_readings(case, tensors_of(case, Data.EXACT))
        if not (is_comparable(readings[0]) or is_comparable(next(exact))):
            raise UndefinedResultError("rounding alone can change most of an output")
        pairs = zip(case.output_names, readings[0].outputs or (), strict=True)
        outputs = tuple(Value.of_rank(name, o.dtype.name, o.value.ndim) for name, o in pairs)
        disputes = tuple(sorted({name for reading in readings for name in reading.choices}))
        found = tiers.unusual(case, [trace(case, tensors).values], load_specs().get)
        return replace(case, outputs=outputs, disputes=disputes).with_tier(found)

    def plan(self, depth: Depth, seed: int) -> Plan:
        """A case that can judge no engine is left out."""
        found: dict[str, Case] = {}
        for draft in self.cases(depth, seed):
            with contextlib.suppress(UndefinedResultError):
                case = self.finished(draft)
                found.setdefault(case.id, case)
        return Plan(list(found.values()), UNKNOWN)


class SpecSource(Source):
    """The cases of one operator."""

    spec: Spec

    def __init__(self, spec: Spec) -> None:
        self.spec, self.name, self.family = spec, spec.op, spec.family
        self.glossary, self.digest, self.weight = spec.glossary, spec.digest, spec.weight

    @property
    def feature_names(self) -> Sequence[str]:
        return feature_names(self.spec)

    def cases(self, depth: Depth, seed: int) -> Iterable[Case]:
        return self.plan(depth, seed).cases

    def finished(self, draft: Case) -> Case:
        return draft_case.finish(self.spec, draft, self.spec.place)

    def plan(self, depth: Depth, seed: int) -> Plan:
        return generate(self.spec, depth, seed)

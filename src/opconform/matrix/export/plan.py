"""One operator of an export as a plan, with a spec that has just the export's features."""

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from opconform.engines.recorded import CASE_FILE, case_folders, folder_names
from opconform.errors import InputError
from opconform.generate.cache import plan_for
from opconform.generate.coverage import UNKNOWN
from opconform.generate.packed import PackedPlan
from opconform.generate.plan import Plan
from opconform.generate.source import Source, SpecSource
from opconform.graph.signature import Signature
from opconform.matrix.export import export_folder
from opconform.matrix.export.cases import restored
from opconform.matrix.export.export_folder import EXPORT, KINDS
from opconform.matrix.stored_columns import cases_digest
from opconform.model.case import Case
from opconform.model.data import Data
from opconform.schedule.open_engines import OpenEngines
from opconform.spec import expression
from opconform.spec.features import feature_names
from opconform.spec.loader import signature_of
from opconform.spec.spec import Spec
from opconform.spec.yaml_file import Place
from opconform.store.records import ExportRecord


@dataclass(frozen=True)
class ExportedPlan:
    """`is_current` if the specs at hand give the same cases, with the same data and features.

    `missing` are the folders that are not there, and `withdrawn` those of cases that the
    reference no longer takes for what they were exported as.
    """

    source: Source
    plan: PackedPlan
    is_current: bool
    missing: Sequence[Path]
    withdrawn: Sequence[Path]


@dataclass
class ReadCases:
    """`missing` and `withdrawn` are as in `ExportedPlan`."""

    cases: list[Case] = field(default_factory=list)
    missing: list[Path] = field(default_factory=list)
    withdrawn: list[Path] = field(default_factory=list)


def read_cases(root: Path, op: str, ids: Iterable[str], namesakes: Mapping[str, Case]) -> ReadCases:
    found = ReadCases()
    for name in ids:
        if (exported := export_folder.read_case(root, op, name)) is None:
            found.missing.append(root / KINDS["-invalid-" in name] / op / folder_names(name)[0])
        elif case := restored(exported, namesakes.get(name)):
            found.cases.append(case)
            # Only an invalid case, or one without a recipe, goes without general data.
            varies = not case.invalid and any(tensor.data for tensor in case.inputs)
            if varies and Data.GENERAL not in exported.data_sets:
                found.missing.append(root / case_folders(case)[1])
        else:
            found.withdrawn.append(exported.folder)
    return found


def _united_signature(op: str, cases: Sequence[Case]) -> Signature:
    opsets = sorted({case.opset for case in cases})
    found = list(filter(None, (signature_of(op, opset) for opset in opsets)))
    return Signature(
        {name: a for version in found for name, a in version.attributes.items()},
        {name: p for version in found for name, p in version.inputs.items()},
        {name: p for version in found for name, p in version.outputs.items()},
    )


def _spec(root: Path, record: ExportRecord, cases: Sequence[Case], today: Spec | None) -> Spec:
    """It can generate nothing, and serves to explain the cases and to write their pages."""
    op, place = cases[0].op, Place(root / EXPORT, 1)
    said = record.operators.get(op) or today
    names = (name for case in cases if not case.invalid for name in case.features)
    return Spec(
        op=op,
        family=said.family if said else "other",
        place=place,
        digest=record.ops[op],
        strength=0,
        signature=_united_signature(op, cases),
        axes=(),
        crosses=(),
        let={},
        require=(),
        random={},
        inputs={},
        outputs={},
        attributes={},
        defaults=today.defaults if today else {},
        traits=dict.fromkeys(names, expression.literal(None, place)),
        glossary=said.glossary if said else {},
        variants=today.variants if today else (),
    )


def _check_features(root: Path, spec: Spec, cases: Sequence[Case]) -> None:
    names = feature_names(spec)
    for case in cases:
        wanted = ("opset", "dtype", "invalid") if case.invalid else names
        every = [case.features, *(run.features for run in case.runs if run.features)]
        if lacking := [name for name in wanted for features in every if name not in features]:
            path = root / case_folders(case)[0] / CASE_FILE
            raise export_folder.damaged(path, f"it lacks the feature '{lacking[0]}'")


def _ids(root: Path, record: ExportRecord, op: str, today: Plan) -> list[str]:
    """In the order in which they were exported, as far as that is known."""
    if op in record.operators:
        return record.operators[op].cases
    usual = [case.id for case in today.cases]
    if cases_digest(case.id for case in today.cases) == record.ops[op]:
        return usual
    found = dict.fromkeys(export_folder.ids_in(root, op))
    return list({**{name: None for name in usual if name in found}, **found})


def _todays_plan(spec: Spec | None, record: ExportRecord) -> Plan:
    """A spec that gives no cases is no obstacle to judging those of the export."""
    with contextlib.suppress(InputError):
        if spec:
            return plan_for(SpecSource(spec), record.depth, record.seed).unpacked()
    return Plan([], UNKNOWN)


def _are_same(cases: Sequence[Case], today: Mapping[str, Case]) -> bool:
    # As text, since NaN differs from itself.
    return all(repr(case) == repr(today[case.id]) for case in cases)


def read_operator(
    opened: OpenEngines, root: Path, record: ExportRecord, op: str, spec: Spec | None
) -> ExportedPlan:
    """The cases are the files'. Today's `spec` adds their order and their coverage, if it can."""
    today = _todays_plan(spec, record)
    namesakes = {case.id: case for case in today.cases}
    ids = _ids(root, record, op, today)
    read = read_cases(root, op, ids, namesakes)
    cases, missing, withdrawn = read.cases, read.missing, read.withdrawn
    if spec and ids and ids == list(namesakes) and not withdrawn and _are_same(cases, namesakes):
        # A case without its folder has no answer, and so counts as not run.
        return ExportedPlan(SpecSource(spec), PackedPlan.of(today), not missing, missing, withdrawn)
    if not cases:
        what = "the reference can judge none of its cases" if withdrawn else "its cases are missing"
        raise InputError(f"{root / KINDS[0] / op}: {what}. Export again, or leave it out by --op.")
    described = _spec(root, record, cases, spec)
    _check_features(root, described, cases)
    plan = Plan([replace(case, origin=None) for case in cases], UNKNOWN)
    return ExportedPlan(SpecSource(described), PackedPlan.of(plan), False, missing, withdrawn)

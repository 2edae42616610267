"""The results folder of `opconform check`. The model's names are text in it, and never a path."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from opconform.check.engine_check import EngineCheck
from opconform.check.fault import WHOLE, Fault
from opconform.check.fixing import FixedModel
from opconform.check.model_check import ModelCheck
from opconform.check.records import (
    CheckRecord,
    EngineRecord,
    FaultRecord,
    FixRecord,
    NodeGroup,
    OverflowRecord,
    Proposal,
    StoredOutputRecord,
    WholeRecord,
)
from opconform.check.script import check_script
from opconform.check.summary import coverage, printable
from opconform.check.user_model import UserModel
from opconform.engines.session import ResourceLimits
from opconform.graph.graph import Graph, Step, Value
from opconform.model.finding import prefix, slug
from opconform.model.result import Result, Verdict
from opconform.model.tier import Tier
from opconform.scripts import wording
from opconform.scripts.render import render
from opconform.store import folder
from opconform.store.records import ResultRecord

CHECK = "check.json"
NAMES = ("README.md", folder.RESULTS, CHECK)
UNREACHED = "no input that was tried leads into its subgraph"
UNRUN = "it ran at no size that this engine was given"
OWN_DATA = "Generated data do not show it. --with-data writes one with the model's own values."


def _attributes(step: Step) -> dict[str, Any]:
    """Tensors and subgraphs hold weights, as do a Constant and a custom operator's lists."""

    def holds_weights(value: Any) -> bool:
        is_list = isinstance(value, list) and not step.node.is_standard
        return step.op == "Constant" or isinstance(value, dict | Graph | Value) or is_list

    return {name: "..." if holds_weights(v) else v for name, v in step.node.attributes.items()}


def _groups(model: UserModel, reasons: Iterable[tuple[int, str]]) -> list[NodeGroup]:
    found: dict[tuple[str, str], list[str]] = {}
    for number, reason in sorted(reasons):
        found.setdefault((model.nodes[number].op, reason), []).append(model.nodes[number].name)
    return [NodeGroup(op=op, nodes=names, reason=reason) for (op, reason), names in found.items()]


def _proposals(model: UserModel, forms: Iterable[tuple[int, str]]) -> list[Proposal]:
    return [Proposal(form=group.reason, nodes=group.nodes) for group in _groups(model, forms)]


def _unchecked(model_check: ModelCheck) -> dict[int, str]:
    """With the nodes of the subgraphs that never ran."""
    unreached, nodes = set(model_check.unreached), enumerate(model_check.model.nodes)
    inside = {n: UNREACHED for n, node in nodes if (node.holder, node.attribute) in unreached}
    return inside | model_check.unchecked


def _remark(result: Result) -> str:
    if result.reading and result.by_reading[0].verdict != Verdict.PASS:
        taken = wording.reading_name(result.reading)
        return f"ONNX allows several results, and the engine keeps to {taken}, unlike the reference"
    return result.note


class _EngineReport:
    def __init__(
        self, model_check: ModelCheck, engine_check: EngineCheck, limits: ResourceLimits
    ) -> None:
        self.model_check, self.engine_check, self.limits = model_check, engine_check, limits
        self.model, self.engine = model_check.model, engine_check.engine
        self.opset, self.unchecked = self.model.graph.opset, _unchecked(model_check)
        self.scripts: dict[str, str] = {}
        self.faults = sorted(engine_check.faults, key=lambda f: (-f.verdict.severity, min(f.sizes)))

    def _fault(self, fault: Fault) -> FaultRecord:
        steps = [self.model.nodes[number] for number in sorted(fault.sizes) if number != WHOLE]
        op, engine = steps[0].op if steps else "model", self.engine
        failing = {label for labels in fault.sizes.values() for label in labels}
        call = ""
        if steps:
            call = wording.call_text(
                op, self.opset, _attributes(self.model.nodes[next(iter(fault.sizes))].step)
            )
        if fault.result and (inputs := fault.result.case.inputs):
            # A quantised group has scales and zero points too.
            shown = [t for t in inputs if t.values is None] if fault.only else inputs
            call += " on " + ", ".join(f"{t.dtype} {t.shape}" for t in shown)
        path = None
        if fault.shown:
            name = f"{len(self.scripts) + 1}_{slug(op)[:40]}_{fault.verdict}"
            path, ops = f"repro/{prefix(engine.label)}_{name}.py", fault.shown.result.case.op
            title = f"{ops} on {engine.label} {engine.version}: {wording.VERDICTS[fault.verdict]}"
            self.scripts[path] = check_script(fault.shown, engine, title, self.limits)
        forms = (
            (n, self.engine_check.forms[n][0])
            for n in fault.sizes
            if fault.result and n in self.engine_check.forms
        )
        may_help = fault.is_explained and steps and not self.engine_check.own_data
        return FaultRecord(
            op=op,
            nodes=[step.name for step in steps],
            verdict=fault.verdict,
            is_failure=fault.is_failure,
            call=call,
            detail=fault.detail,
            objection=fault.objection,
            fails_at=[
                label for label in self.engine_check.whole_model.judgements if label in failing
            ],
            passes_at=[
                label
                for label in self.engine_check.whole_model.judgements
                if label not in failing and (fault.result or fault.subgraph)
            ],
            among=[self.model.nodes[number].name for number in fault.among],
            only=fault.only,
            remedy=fault.remedy,
            options=list(fault.options),
            rule=fault.known.when.text if fault.known else None,
            reason=fault.known.reason if fault.known else None,
            proposals=_proposals(self.model, ((n, found[0].title) for n, found in forms if found)),
            script=path,
            no_script=OWN_DATA if may_help and not path else "",
        )

    def lines(self) -> Iterator[ResultRecord]:
        """One for each node, with its worst verdict over the sizes."""
        worst = {number: fault for fault in reversed(self.faults) for number in fault.sizes}
        common: dict[str, Any] = {
            "opset": self.opset,
            "engine": self.engine.label,
            "engine_version": self.engine.version,
            "tier": Tier.ORDINARY,
        }
        for number, node in enumerate(self.model.nodes):
            result, fault = self.engine_check.results.get(number), worst.get(number)
            line: dict[str, Any] = {
                "case": f"{slug(node.op)}-{number}",
                "verdict": Verdict.NOT_RUN,
            }
            if result:
                line.update(case=result.case.id, verdict=result.verdict, note=result.note)
                line.update(detail=result.judgement.detail, reading=dict(result.reading))
                line.update(flaky=result.flaky, tier=result.case.tier)
                line.update(declared=result.declared, workaround="; ".join(result.workarounds))
            if fault:
                line.update(
                    sizes=list(dict.fromkeys(fault.sizes[number])), features=dict(fault.features)
                )
                if not fault.result:
                    line.update(
                        verdict=fault.verdict,
                        detail=fault.detail,
                        note=f"it fails only {fault.only or 'within the model'}",
                    )
                elif fault.only:
                    line.update(note=f"it fails only {fault.only}")
            elif number in self.unchecked:
                line.update(verdict=Verdict.NOT_RUN, detail=self.unchecked[number])
            elif not result:
                line.update(detail=UNRUN)
            yield ResultRecord(
                op=node.op, node=node.name, attributes=_attributes(node.step), **common | line
            )
        if fault := worst.get(WHOLE):
            whole: dict[str, Any] = {
                "case": "model",
                "op": "model",
                "node": "",
                "attributes": {},
                "sizes": fault.sizes[WHOLE],
            }
            yield ResultRecord(verdict=fault.verdict, detail=fault.detail, **common, **whole)

    def record(self, lines: Sequence[ResultRecord], unrun: Sequence[str]) -> EngineRecord:
        engine_check, model = self.engine_check, self.model
        unchecked = [
            (n, line.detail) for n, line in enumerate(lines) if line.verdict == Verdict.NOT_RUN
        ]
        passed = (
            item for item in engine_check.results.items() if lines[item[0]].verdict == Verdict.PASS
        )
        labels = [*(sample.label for sample, _ in self.model_check.done), *unrun]
        return EngineRecord(
            engine=self.engine.label,
            version=self.engine.version,
            checked=len(model.nodes) - len(unchecked),
            cases=engine_check.cases,
            one_session=engine_check.one_session.sizes,
            faults=list(map(self._fault, self.faults)),
            whole=[
                WholeRecord(sizes=label, verdict=judged.verdict, detail=judged.detail)
                for label, judged in engine_check.whole_model.judgements.items()
            ],
            remarks=_groups(model, ((n, _remark(r)) for n, r in passed if _remark(r))),
            unchecked=_groups(model, unchecked),
            sizes_not_run=[
                label for label in labels if label not in engine_check.whole_model.judgements
            ],
            notes=[
                f"{words}: {detail}" for words, detail in engine_check.whole_model.notes.items()
            ],
        )


def compile_check(
    model_check: ModelCheck,
    model: Path,
    unrun: Sequence[str],
    fixed_model: FixedModel | None,
    fix: Path | None,
    limits: ResourceLimits,
) -> tuple[CheckRecord, dict[str, str]]:
    columns = [
        _EngineReport(model_check, engine_check, limits)
        for engine_check in model_check.engine_checks
    ]
    nodes = model_check.model.nodes
    lines = [list(column.lines()) for column in columns]
    applied = _proposals(model_check.model, fixed_model.applied.items()) if fixed_model else []
    record = CheckRecord(
        format=1,
        model=model.name.encode(errors="replace").decode(),
        opset=model_check.model.graph.opset,
        nodes=len(nodes),
        stored_outputs=[
            StoredOutputRecord(output=name, verdict=judged.verdict, detail=judged.detail)
            for name, judged in model_check.stored.items()
        ],
        overflows=[
            OverflowRecord(
                op=nodes[n].op,
                node=nodes[n].name,
                dtype=found.dtype,
                changes_outputs=found.changed,
                sizes=list(found.sizes),
            )
            for n, found in model_check.overflows.items()
        ],
        unreached=[f"{nodes[number].name}/{name}" for number, name in model_check.unreached],
        sizes=[sample.label for sample, _ in model_check.done],
        rejected_sizes=model_check.rejected,
        engines=[column.record(own, unrun) for column, own in zip(columns, lines, strict=True)],
        fix=FixRecord(path=str(fix), applied=applied, obstacle=fixed_model.obstacle)
        if fixed_model
        else None,
    )
    files = {
        "README.md": printable(
            render(
                "check/check.md", check=record, words=wording.VERDICTS, coverage=coverage(record)
            )
        ),
        folder.RESULTS: folder.lines_text(line for own in lines for line in own),
        CHECK: record.model_dump_json(indent=1) + "\n",
    }
    return record, files | {path: text for c in columns for path, text in c.scripts.items()}

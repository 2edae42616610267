"""A fault of a graph in words, with its script and its text for the tracker."""

from collections.abc import Iterator
from dataclasses import replace

from opconform.engines import registry
from opconform.engines.session import ResourceLimits
from opconform.explain.graph_findings import CauseGroup
from opconform.generate.source import Source
from opconform.matrix.causes.describing import described
from opconform.matrix.finding_files import FindingFiles, files_for
from opconform.model.finding import Finding
from opconform.model.result import Engine, Verdict
from opconform.scripts.render import count
from opconform.store.records import GraphFault

MAX_OTHERS = 8


def _other_forms(fault: CauseGroup) -> Iterator[str]:
    for member in fault.members.values():
        needs = " and ".join([*member.cause.needs.values(), *member.cause.remarks])
        yield member.cause.smallest.case.op + (f" when {needs}" if needs else "")


def _in_words(fault: CauseGroup) -> str:
    cause = fault.first.cause
    if cause.is_alone:
        return "as a single node"
    needs = " and ".join(dict.fromkeys([*cause.needs.values(), *cause.remarks]))
    if cause.cut_short:
        return f"in a graph of {count(len(cause.smallest.case.nodes), 'node')}"
    own = (member.cause.needs for member in fault.members.values())
    is_only = all(other.keys() & cause.needs.keys() for other in own if other)
    return f"{'only ' * is_only}when {needs}" if needs else "when these nodes meet"


def _may_be_unwritten(finding: Finding, engine: Engine) -> bool:
    """The worker had its new memory filled for such a graph, and so must the script."""
    entry, is_empty = (
        registry.shipped(engine.name),
        not all(t.size for t in finding.smallest.case.inputs),
    )
    return bool(entry and entry.fills) and is_empty and finding.verdict == Verdict.WRONG_VALUE


def finding_files(
    source: Source, fault: CauseGroup, finding: Finding, engine: Engine, limits: ResourceLimits
) -> FindingFiles:
    cause = fault.first.cause
    details = GraphFault(
        nodes=len(cause.smallest.case.nodes),
        needs=[*cause.needs.values(), *cause.remarks],
        right_unoptimized=cause.cure.passes if cause.cure else None,
        faulty_pass=fault.first.faulty_pass or None,
        other_forms=list(dict.fromkeys(_other_forms(fault)))[1:][:MAX_OTHERS],
    )
    own = {"in_words": _in_words(fault), "failures": finding.run.inside, "meaning": []}
    finding = replace(finding, stray=_may_be_unwritten(finding, engine))
    files = files_for(source, finding, engine, limits, graph=details, **own)
    return described(source, engine, files, [finding.smallest.case])

"""Findings in words."""

from collections.abc import Iterator

from opconform.model.finding import Finding
from opconform.model.result import Verdict
from opconform.scripts.render import count
from opconform.scripts.wording import VERDICTS
from opconform.spec.quotes import why_invalid
from opconform.spec.spec import Spec
from opconform.store.records import FindingRecord, GraphFault
from opconform_reference.disputes import DISPUTES

BY_CHANCE = "in some calls only (flaky)"


def requirements(finding: Finding, spec: Spec | None = None) -> list[str]:
    """What the specification asks, beyond the expected value itself."""
    case = finding.smallest.case
    if case.invalid:
        return why_invalid(spec, case)
    lines = []
    if finding.verdict == Verdict.IMPRECISE:
        lines.append(
            "ONNX names no precision. The result is off by more than rounding in its type."
        )
    for name in finding.smallest.mixed:
        options = " ".join(f"{key}: {meaning}" for key, meaning in DISPUTES[name].readings.items())
        lines.append(f"{DISPUTES[name].question} Either reading is right, but not both. {options}")
    if not finding.verdict.is_computed:
        allows = f"{case.op}-{case.opset} allows this node"
        allows = f"Opset {case.opset} allows this graph" if case.nodes[1:] else allows
        lines.append(f"{allows} and defines its result.")
    return lines


def headline(finding: FindingRecord) -> str:
    if finding.flaky:
        node = f" on a node that breaks {finding.invalid}" if finding.invalid else ""
        return f"{VERDICTS[finding.verdicts[0]]}{node} {BY_CHANCE}"
    if finding.invalid and finding.verdicts[0] == Verdict.ACCEPTED_INVALID:
        return f"{VERDICTS[finding.verdicts[0]]}: {finding.when}"
    if finding.verdicts[0] == Verdict.UNSUPPORTED:
        return "the operator is missing"
    kind, is_sure = VERDICTS[finding.verdicts[0]], finding.exact and not finding.on_some_values
    if finding.in_words:
        return f"{kind} {finding.in_words}{'' if is_sure else ' (in some cases)'}"
    if finding.when == "true":
        return f"{kind} {'always' if is_sure else 'on some inputs'}"
    return f"{kind} {'whenever' if is_sure else 'on some inputs when'} {finding.when}"


def _graph_evidence(finding: FindingRecord, graph: GraphFault) -> Iterator[str]:
    failing = count(finding.failures, "graph")
    if graph.nodes == 1:
        yield f"This node fails on its own, and takes the blame for {failing} of the run."
        yield f"`opconform run --op {finding.op}` looks for its rule."
        return
    yield f"The run had {failing} with this fault."
    if finding.cut_short:
        yield "It was not shrunk to the end, so it may need less than the graph has."
    else:
        yield "Each node is right alone, on the same tensors."
    if graph.faulty_pass:
        yield f"The graph passes with the optimizations off, or without {graph.faulty_pass} alone."
    elif graph.right_unoptimized is not None:
        outcome = "passes" if graph.right_unoptimized else "fails too"
        yield f"With the optimizations off, it {outcome}."
    if graph.other_forms:
        yield f"It also shows in {'; '.join(graph.other_forms)}."
    if finding.flaky:
        yield "It is flaky: the smallest graph did not fail each time that it ran."


def evidence(finding: FindingRecord) -> str:
    run, fresh = finding.run, finding.fresh
    if finding.graph:
        return " ".join(_graph_evidence(finding, finding.graph))
    if finding.verdicts[0] == Verdict.UNSUPPORTED:
        return (
            f"It computes no case, and calls {run.inside} unsupported. That counts as no failure."
        )
    if finding.flaky:
        return (
            f"The fault is flaky: {run.failed_inside} of {run.inside} cases failed so, and did "
            "not when they ran again on the same input. Chance chose them, so no rule is given."
        )
    sentences = [
        f"In the run, {run.failed_inside} of {run.inside} cases inside the rule fail, "
        f"and {run.failed_outside} of {run.outside} outside it."
    ]
    if fresh.inside or fresh.outside:
        sentences.append(
            f"Of fresh cases, {fresh.failed_inside} of {fresh.inside} inside fail, "
            f"and {fresh.failed_outside} of {fresh.outside} outside."
        )
    if not finding.exact:
        sentences.append("No exact rule was found: some cases inside it pass.")
    if finding.on_some_values:
        sentences.append("It depends on the values: small whole numbers often pass.")
    if not finding.tested and not finding.invalid:
        sentences.append("No fresh case was made for the rule in its final form.")
    if finding.cut_short:
        sentences.append("The time budget ran out, so the rule and the case may not be the best.")
    return " ".join(sentences)

"""Verdicts for the nodes that are not run alone: control flow, sequences and optionals."""

from collections.abc import Collection, Iterator

from opconform.check.subgraph_runner import SubgraphRunner
from opconform.check.symptoms import has_result, is_bad, may_be_right
from opconform.check.whole_model import WholeModelCheck
from opconform.model.result import Judgement, Verdict

PASSED = Judgement(Verdict.PASS)
HIDDEN = Judgement(Verdict.NOT_RUN, "the failure of another node hides whether it is right")
UNSEEN = Judgement(Verdict.NOT_RUN, "no tensor that comes from it could be compared")


def _of_piece(
    check: WholeModelCheck, runner: SubgraphRunner, nodes: Collection[int], last: int, label: str
) -> Judgement:
    """A node with those that make its sequences, on the reference's tensors."""
    graph, whole = runner.graph, check.judgements[label]
    outputs = [n for n in graph.steps[last].writes if n in runner.outlines and n in graph.used]
    judged = runner.run(nodes, outputs) if outputs else UNSEEN
    if not is_bad(judged):
        return PASSED if Verdict.PASS in (judged.verdict, whole.verdict) else UNSEEN
    if is_bad(whole):
        return HIDDEN
    if judged.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE):
        if any(map(runner.is_telling, outputs)):
            check.search(runner, nodes, label)
        return UNSEEN
    return PASSED if has_result(whole) else UNSEEN


def _of_if(
    check: WholeModelCheck, runner: SubgraphRunner, number: int, sound: Collection[int], label: str
) -> Judgement:
    """A node of the main graph that is an If, or that holds one."""
    flat, whole = runner.oracle.flat, check.judgements[label]
    if whole.verdict == Verdict.PASS and not runner.left_out:
        return PASSED
    inner = {i for i in runner.graph.live if number in flat.model.holders(flat.numbers[i])}
    if not inner.isdisjoint(runner.left_out):
        return UNSEEN
    if not inner - runner.unfed <= {*sound}:
        return HIDDEN
    judged = runner.run_stored_node(number)
    if is_bad(judged) and runner.left_out and not is_bad(whole) and judged.verdict.is_computed:
        check.search_branches(runner.changed(), inner, judged, label)
    return PASSED if may_be_right(judged) else HIDDEN if is_bad(whole) else UNSEEN


def judgements(
    check: WholeModelCheck,
    runner: SubgraphRunner,
    others: Collection[int],
    sound: Collection[int],
    label: str,
) -> Iterator[tuple[int, Judgement]]:
    """For the steps in `others` and for each If, by their nodes' numbers. Only `sound` steps run.

    A failure among them is left to the `check`, which finds the node.
    """
    graph, flat = runner.graph, runner.oracle.flat
    opaque, found = runner.fallback.opaque, dict[int, Judgement]()
    for index in sorted(set(others) - runner.unfed):
        step = graph.steps[index]
        if index not in sound:
            found[index] = HIDDEN
        elif any(name in runner.outlines for name in step.writes):
            nodes = {
                index,
                *graph.upstream((n for n in step.reads if n not in runner.outlines), opaque),
            }
            judged = _of_piece(check, runner, nodes, index, label) if nodes <= {*sound} else HIDDEN
            found |= {n: judged for n in nodes if found.get(n) != PASSED}
    # What is left makes a sequence for the model's output, or for the next trip of a loop.
    for index in sorted(others):
        loops = (found[loop] for loop in reversed(flat.loops[index]) if loop in found)
        if index not in flat.added:
            yield flat.numbers[index], found.get(index) or next(loops, UNSEEN)
    outermost = {n: [n, *flat.model.holders(n)][-1] for n in flat.branching}
    judged_ifs = {n: _of_if(check, runner, n, sound, label) for n in sorted({*outermost.values()})}
    yield from ((number, judged_ifs[holder]) for number, holder in outermost.items())

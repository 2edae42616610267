"""Trying equivalent forms on a failing node, and putting them into a copy of the model."""

from collections.abc import Mapping

from onnx import ModelProto, TypeProto, numpy_helper

from opconform.check.distinct_nodes import NodeCase
from opconform.check.node_tester import NodeTester, ours
from opconform.check.pieces import case_call
from opconform.explain.forms import EquivalentForm, built, forms_of
from opconform.explain.fragment import Fragment, Site
from opconform.graph import writing
from opconform.graph.graph import DependsOn, Node, Step
from opconform.graph.onnx_file import fixed_sizes
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Tensors
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from opconform.oracle.evaluation import NO_RESULT, graph_outputs


def _has_fixed_size(graph: LoadedGraph, step: Step) -> bool:
    """Whether the first input has one size on every run, but for its batch."""
    kind = graph.types.get(next(iter(step.node.inputs), ""), TypeProto()).tensor_type
    return graph.is_rigid or (kind.HasField("shape") and None not in fixed_sizes(kind)[1:])


def site_of(
    graph: LoadedGraph, step: Step, node_case: NodeCase, node: Node, tensors: Tensors
) -> Site:
    """For `node`, which is that of the `step` or its copy in `node_case`."""
    known = DependsOn.SHAPES if graph.is_rigid else DependsOn.CONSTANT
    constant = [
        p for p, name in enumerate(step.node.inputs) if name and graph.depends_on[name] <= known
    ]
    fixed = _has_fixed_size(graph, step)
    return Site.of(node, graph.opset, tensors, node_case.first, constant, fixed=fixed)


def _works(fragment: Fragment, node_case: NodeCase, tester: NodeTester) -> bool:
    """The reference and the engine must both give the original node's result, within its bound."""
    case = fragment.in_place_of(node_case.case)
    tensors = {**node_case.tensors, **fragment.constants}
    try:
        if ours(node_case, Outcome(graph_outputs(case, tensors))).verdict != Verdict.PASS:
            return False
    except NO_RESULT:
        return False
    return (
        ours(node_case, tester.session.run([case_call(case, tensors)])[0]).verdict == Verdict.PASS
    )


def working_forms(
    graph: LoadedGraph, step: Step, node_case: NodeCase, tester: NodeTester
) -> list[EquivalentForm]:
    site = site_of(graph, step, node_case, node_case.case.nodes[0], node_case.tensors)
    fragments = ((form, built(form, site, "T")) for form in forms_of(step.op))
    return [
        form for form, fragment in fragments if fragment and _works(fragment, node_case, tester)
    ]


def rewritten(
    graph: LoadedGraph, chosen: Mapping[int, tuple[EquivalentForm, Site]]
) -> tuple[ModelProto, dict[int, set[str]]]:
    """A copy of the model, and for each replaced node the tensors that its new nodes write."""
    model, written = ModelProto(), {}
    model.CopyFrom(graph.proto)
    nodes, names = model.graph.node, {*graph.depends_on, *(step.name for step in graph.steps)}
    del nodes[:]
    for step in graph.steps:
        if step.index not in chosen:
            nodes.append(graph.protos[step.index])
            continue
        prefix = f"{step.writes[0]}/fix_"
        while any(name.startswith(prefix) for name in names):
            prefix += "_"
        fragment = built(*chosen[step.index], prefix)
        assert fragment is not None
        for node in fragment.nodes:
            nodes.append(writing.make_node(node))
            nodes[-1].name = step.node.name if node is fragment.nodes[-1] else node.outputs[0]
        model.graph.initializer.extend(
            numpy_helper.from_array(a, n) for n, a in fragment.constants.items()
        )
        written[step.index] = {name for node in fragment.nodes for name in node.outputs}
    _drop_unread(model, graph, chosen)
    # Before that version, every initializer had to be an input too.
    model.ir_version = max(model.ir_version, 4)
    return model, written


def _drop_unread(model: ModelProto, graph: LoadedGraph, replaced: Mapping[int, object]) -> None:
    """The weights that only the replaced nodes read."""
    read = {name for node in model.graph.node for name in node.input}.union(graph.output_names)
    read.update(name for step in graph.steps if step.index not in replaced for name in step.reads)
    read.update(port.name for port in model.graph.input)
    unread = {name for number in replaced for name in graph.steps[number].reads} - read
    for position in reversed(range(len(model.graph.initializer))):
        if model.graph.initializer[position].name in unread:
            del model.graph.initializer[position]

"""Trying equivalent forms on a failing node, and putting them into a copy of the model."""

from collections.abc import Mapping

from onnx import ModelProto, TypeProto, numpy_helper

from opconform.check.alone import Bench, ours
from opconform.check.forms import Form, forms_of
from opconform.check.fragment import Fragment, NotApplicableError, Site
from opconform.check.graph import Graph, Source, Step
from opconform.check.twins import Lone
from opconform.model.case import Case, Input, Node
from opconform.model.data import NO_RESULT, Tensors, graph_outputs
from opconform.model.result import Verdict
from opconform.run import onnx_model
from opconform.run.onnx_file import fixed_sizes
from opconform.run.session import Call, Outcome

# The first with Pad and Slice as they are today.
FIRST_OPSET = 11


def _has_fixed_size(graph: Graph, step: Step) -> bool:
    """Whether the first input has one size on every run, but for its batch."""
    kind = graph.types.get(next(iter(step.node.inputs), ""), TypeProto()).tensor_type
    return graph.is_rigid or (kind.HasField("shape") and None not in fixed_sizes(kind)[1:])


def site_of(graph: Graph, step: Step, lone: Lone, node: Node, tensors: Tensors) -> Site:
    """For `node`, which is that of the `step` or of its `lone` twin."""
    arrays = {position: tensors[name] for position, name in enumerate(node.inputs) if name}
    results, known = lone.first.outputs or (), Source.SHAPES if graph.is_rigid else Source.CONSTANT
    return Site(
        node,
        graph.opset,
        {position: array.dtype.name for position, array in arrays.items()},
        {p: a for p, a in arrays.items() if graph.source[step.node.inputs[p]] <= known},
        arrays[0].shape if 0 in arrays else (),
        results[0].value.shape,
        [result.dtype.name for result in results],
        lone.first.facts,
        _has_fixed_size(graph, step),
    )


def built(form: Form, site: Site, prefix: str) -> Fragment | None:
    fragment = Fragment(site, prefix)
    try:
        form.build(fragment)
    except NotApplicableError:
        return None
    return fragment if site.opset >= FIRST_OPSET else None


def _works(fragment: Fragment, lone: Lone, bench: Bench) -> bool:
    """The reference and the engine must both give the original node's result, within its bound."""
    read = {name for node in fragment.nodes for name in node.inputs}
    inputs = [port for port in lone.case.inputs if port.name in read]
    inputs += [Input(name, a.dtype.name, a.shape, True) for name, a in fragment.constants.items()]
    case = Case(lone.case.opset, tuple(fragment.nodes), tuple(inputs), lone.case.outputs)
    tensors = {**lone.tensors, **fragment.constants}
    try:
        if ours(lone, Outcome(graph_outputs(case, tensors))).verdict != Verdict.PASS:
            return False
    except NO_RESULT:
        return False
    return ours(lone, bench.session.run([Call(case, tensors)])[0]).verdict == Verdict.PASS


def working_forms(graph: Graph, step: Step, lone: Lone, bench: Bench) -> list[Form]:
    site = site_of(graph, step, lone, lone.case.nodes[0], lone.tensors)
    fragments = ((form, built(form, site, "T")) for form in forms_of(step.op))
    return [form for form, fragment in fragments if fragment and _works(fragment, lone, bench)]


def rewritten(
    graph: Graph, chosen: Mapping[int, tuple[Form, Site]]
) -> tuple[ModelProto, dict[int, set[str]]]:
    """A copy of the model, and for each replaced node the tensors that its new nodes write."""
    model, written = ModelProto(), {}
    model.CopyFrom(graph.proto)
    nodes, names = model.graph.node, {*graph.source, *(step.name for step in graph.steps)}
    del nodes[:]
    for step in graph.steps:
        if step.index not in chosen:
            nodes.append(step.proto)
            continue
        prefix = f"{step.writes[0]}/fix_"
        while any(name.startswith(prefix) for name in names):
            prefix += "_"
        fragment = built(*chosen[step.index], prefix)
        assert fragment is not None
        for node in fragment.nodes:
            nodes.append(onnx_model.make_node(node))
            nodes[-1].name = step.proto.name if node is fragment.nodes[-1] else node.outputs[0]
        model.graph.initializer.extend(
            numpy_helper.from_array(a, n) for n, a in fragment.constants.items()
        )
        written[step.index] = {name for node in fragment.nodes for name in node.outputs}
    _drop_unread(model, graph, chosen)
    # Before that version, every initializer had to be an input too.
    model.ir_version = max(model.ir_version, 4)
    return model, written


def _drop_unread(model: ModelProto, graph: Graph, replaced: Mapping[int, object]) -> None:
    """The weights that only the replaced nodes read."""
    read = {name for node in model.graph.node for name in node.input}.union(graph.outputs)
    read.update(name for step in graph.steps if step.index not in replaced for name in step.reads)
    read.update(port.name for port in model.graph.input)
    unread = {name for number in replaced for name in graph.steps[number].reads} - read
    for position in reversed(range(len(model.graph.initializer))):
        if model.graph.initializer[position].name in unread:
            del model.graph.initializer[position]

"""Loading rewrite specs and origins."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from opconform import resources
from opconform.errors import InputError, look_up, suggestion
from opconform.graph import signature
from opconform.model.depth import Depth
from opconform.spec import axes as axis_compiler
from opconform.spec import checks, expression, merging, spelling, yaml_file
from opconform.spec.expression import Expression
from opconform.spec.loader import compile_axes, compile_crosses
from opconform.spec.merging import SpecEntry, SpecLayer, section
from opconform.spec.rewrite_format import RewriteFile
from opconform.spec.slots import compile_slot
from opconform.spec.spec import Axis, Slot, Spec, Variant
from opconform.spec.yaml_file import Place

INTEGRATION = "integration"
"""Stands for the rewrite of the model that joins the cases of all rewrites."""
SHIPPED = resources.SPECS / "rewrites"
DEFAULTS = {"opset": 18, "dtype": "float32", "layout": "nchw", "constant_nodes": False}


@dataclass(frozen=True)
class NodeSpec:
    """`inputs` gives the whole list, or has an expression for each entry."""

    op: Expression
    inputs: Expression | tuple[Expression, ...]
    options: Mapping[str, Expression]
    also: tuple[str, ...]
    when: Expression
    place: Place


@dataclass(frozen=True)
class Rewrite:
    """`space` has the axes and the pinned cases. A graph of an `origin` is no rewrite's pattern."""

    name: str
    origin: str | None
    space: Spec
    inputs: Mapping[str, Slot]
    nodes: Mapping[str, NodeSpec]
    outputs: Mapping[str, Slot]
    passes_from: Depth = Depth.SMOKE

    def expressions(self) -> Iterator[Expression]:
        for slot in (*self.inputs.values(), *self.outputs.values()):
            yield from slot.fields.values()
        for node in self.nodes.values():
            listed = node.inputs if isinstance(node.inputs, tuple) else (node.inputs,)
            yield from (node.op, node.when, *listed, *node.options.values())


def _read(path: Path) -> SpecLayer:
    document = yaml_file.read(path)
    return SpecLayer(document, document.parse(RewriteFile))


class _RewriteFolder(merging.Folder):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self.read = cache(_read)
        own = yaml_file.files_under(root)
        shared = [path for path in own if "shared" in path.relative_to(root).parts[:-1]]
        self.files = [path for path in own if path not in shared]
        self.shared = {p.stem: p for p in [*yaml_file.files_under(SHIPPED / "shared"), *shared]}


def _node(entry: SpecEntry, tensors: set[str], names: set[str]) -> NodeSpec:
    def parse(source: object, is_name: bool, *key: str | int) -> Expression:
        return (expression.literal if is_name else expression.parse)(source, entry.place(*key))

    node = entry.value
    inputs: Expression | tuple[Expression, ...]
    if isinstance(node.inputs, str):
        inputs = parse(node.inputs, False, "inputs")
    else:
        listed = enumerate(node.inputs)
        inputs = tuple(
            parse(s, isinstance(s, str) and s in tensors, "inputs", i) for i, s in listed
        )
    operators = {op.lower(): op for op in signature.operators()}
    op = node.op if node.op in names else operators.get(node.op.lower(), node.op)
    return NodeSpec(
        parse(op, op in signature.operators() or bool(signature.declaration_of(op)), "op"),
        inputs,
        {name: parse(value, False, "with", name) for name, value in node.options.items()},
        tuple(node.also),
        parse(True if node.when is None else node.when, False, "when"),
        entry.place(),
    )


def _pinned(name: str, entry: SpecEntry, axes: Sequence[Axis]) -> Variant:
    pick = {}
    for axis, label in entry.value.pick.items():
        number = axis_compiler.axis_number(axes, axis, entry.place("pick", axis))
        pick[number] = axis_compiler.value_number(axes[number], label, entry.place("pick", axis))
    return Variant(
        name, None, Depth.SMOKE, pick, spelling.folded(entry.value.set), {}, {}, None, entry.place()
    )


def _compile(name: str, layers: Sequence[SpecLayer], file: RewriteFile) -> Rewrite:
    place, axes, let = layers[-1].place(), compile_axes(layers), merging.expressions(layers, "let")
    given = {name for axis in axes for name in axis.values[0].names}
    for key, value in {**DEFAULTS, "layout": file.layout or "nchw"}.items():
        if key not in given:
            let.setdefault(key, expression.literal(value, place))
    pinned = section(layers, "pinned").items()
    space = Spec(
        op=name,
        family=place.path.stem,
        place=place,
        digest=merging.digest(layers),
        strength=2,
        signature=signature.Signature({}, {}, {}),
        axes=axes,
        crosses=tuple(compile_crosses(layers, axes)),
        let=let,
        require=merging.requirements(layers),
        random={},
        inputs={},
        outputs={},
        attributes={},
        defaults={},
        traits={},
        glossary={},
        variants=tuple(_pinned(key, entry, axes) for key, entry in pinned),
    )
    checks.check(space, {})
    inputs, nodes, outputs = (section(layers, kind) for kind in ("inputs", "nodes", "outputs"))
    further = [name for entry in nodes.values() for name in entry.value.also]
    tensors = {"", *inputs, *nodes, *further}
    if len(tensors) <= len(inputs) + len(nodes) + len(further):
        raise place.error("two tensors have one name.")
    if not nodes or not outputs:
        raise place.error("a graph needs nodes and outputs.")
    names = {*given, *let}
    rewrite = Rewrite(
        name,
        file.origin,
        space,
        {key: compile_slot(key, entry.value, entry) for key, entry in inputs.items()},
        {key: _node(entry, tensors, names) for key, entry in nodes.items()},
        {key: compile_slot(key, entry.value, entry) for key, entry in outputs.items()},
        Depth(file.passes_from),
    )
    for found in rewrite.expressions():
        for unknown in sorted(found.names - names):
            hint = suggestion(unknown, {*names, *tensors, *signature.operators()} - {unknown, ""})
            raise found.place.error(f"unknown name '{unknown}'. {hint}")
    return rewrite


def _graphs(folder: _RewriteFolder, paths: Sequence[Path]) -> dict[str, Rewrite]:
    found: dict[str, Rewrite] = {}
    for file in map(folder.read, paths):
        if not file.content.graphs:
            raise file.place().error("the key 'graphs' is missing. Only shared/ files have none.")
        for key, content in file.content.graphs.items():
            row = SpecLayer(file.document, content, ("graphs", key))
            name = f"{file.content.origin}.{key}" if file.content.origin else key
            if name in found or name == INTEGRATION:
                raise row.place().error(f"the name '{key}' is taken.")
            found[name] = _compile(name, folder.chain(file, row), file.content)
    return found


def _under(root: Path) -> dict[str, Rewrite]:
    folder = _RewriteFolder(root / "rewrites" if (root / "rewrites").is_dir() else root)
    if not folder.files:
        raise InputError(f"{root}: no .yaml or .yml spec in this folder.")
    return _graphs(folder, folder.files)


@cache
def _shipped(folder: Path) -> Mapping[str, Rewrite]:
    return _under(folder)


def load_rewrites(own: Path | None = None) -> dict[str, Rewrite]:
    """A folder's own rewrites replace the shipped ones. Its origins add to them."""
    found = _under(own) if own else {}
    replaces = any(rewrite.origin is None for rewrite in found.values())
    return {**_shipped(SHIPPED / "origins" if replaces else SHIPPED), **found}


def select_rewrites(
    known: Mapping[str, Rewrite], names: Sequence[str], depth: Depth = Depth.DEEP
) -> list[Rewrite]:
    """Those with these names or in files with these names; for no name, all up to `depth`."""
    rewrites = [rewrite for rewrite in known.values() if rewrite.origin is None]
    choices = dict.fromkeys(name for r in rewrites for name in (r.name, r.space.family))
    wanted = {look_up(name, choices, "rewrite") for name in names}
    if not wanted:
        return [r for r in rewrites if depth.includes(r.passes_from)]
    return [r for r in rewrites if wanted & {r.name, r.space.family}]


def select_origins(known: Mapping[str, Rewrite], names: Sequence[str]) -> list[Rewrite]:
    """The graphs of the origins with these names or in these files; of all for no name."""
    graphs = {name: rewrite for name, rewrite in known.items() if rewrite.origin}
    wanted = set()
    for name in names:
        if (path := Path(name)).suffix.lower() in (".yaml", ".yml"):
            yaml_file.read_text(path)
            added = _graphs(_RewriteFolder(path.parent), [path])
            if (origin := next(iter(added.values())).origin) is None:
                raise Place(path, 1).error("the key 'origin' is missing.")
            graphs |= added
            wanted.add(origin)
        else:
            wanted.add(look_up(name, {str(graph.origin) for graph in graphs.values()}, "origin"))
    return [graph for graph in graphs.values() if not wanted or graph.origin in wanted]

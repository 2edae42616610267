"""Ways to make a node valid again after its data or its attributes have changed."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from opconform.generate.graphs import edits
from opconform.generate.graphs.examples import parameter_name
from opconform.graph.graph import Node, Value
from opconform.graph.tensors import Tensors
from opconform.model.case import Case

Shape = tuple[int, ...]
Shapes = Mapping[str, Shape]
_KEEP_SHAPE = ("DequantizeLinear", "QuantizeLinear", "Cast", "Neg", "Identity")
# For each list with an entry for every axis: how many runs of them it has, and the axes it skips.
_PER_AXIS = {
    **dict.fromkeys(("strides", "dilations", "kernel_shape", "output_padding"), (1, 2)),
    **dict.fromkeys(("scales", "sizes", "repeats", "perm"), (1, 0)),
    "roi": (2, 0),
}
_LISTS = ("shape", "axes", "starts", "ends", "steps", "split", "pads", "K", *_PER_AXIS)


@dataclass(frozen=True)
class _Misfit:
    """A node whose data had the shape `old` and has `new`. The inputs `free` may take another
    shape, and the `lists` other values. Both go by position."""

    node: Node
    opset: int
    old: Shape
    new: Shape
    free: Mapping[int, Value]
    lists: Mapping[int, Value]

    def shaped(self, shapes: Mapping[int, Sequence[int]]) -> "_Misfit":
        own = {n: tuple(shapes.get(n, tensor.shape)) for n, tensor in self.free.items()}
        return replace(self, free={n: edits.resized(t, own[n]) for n, t in self.free.items()})

    def each(self, shape_of: Callable[[Shape], Sequence[int]]) -> "_Misfit":
        return self.shaped({n: shape_of(t.shape) for n, t in self.free.items() if t.rank})

    def listing(self, position: int, values: Sequence[Any]) -> "_Misfit":
        tensor = replace(self.lists[position], shape=(len(values),), values=tuple(values))
        return replace(self, lists={**self.lists, position: tensor})

    def stating(self, **attributes: Any) -> "_Misfit":
        return replace(self, node=edits.with_attributes(self.node, attributes))


def _free_input(draft: Case, name: str, kept: Collection[str]) -> Value | None:
    """The input that gives this tensor its shape, if nothing else depends on that."""
    for node in reversed(draft.nodes):
        if name in node.outputs:
            if node.op not in _KEEP_SHAPE or name in kept:
                return None
            name = node.inputs[0]
    return None if name in kept else next((t for t in draft.inputs if t.name == name), None)


def _with_rank(name: str, values: Sequence[Any], misfit: _Misfit) -> list[Any]:
    """Axes come and go at the end, unless the shapes show that it is the front."""
    old, new = misfit.old, misfit.new
    runs, skipped = _PER_AXIS.get(name, (2, 0 if misfit.node.op == "Pad" else 2))
    length, wanted = len(old) - skipped, len(new) - skipped
    if len(values) != runs * length or min(length, wanted) < 1:
        return list(values)
    shared = min(len(old), len(new))
    at_front = not skipped and old[-shared:] == new[-shared:]
    if name == "perm":
        shift = (wanted - length) * at_front
        order = [axis + shift for axis in values if 0 <= axis + shift < wanted]
        added = [axis for axis in range(wanted) if axis not in order]
        return [*added, *order] if at_front else [*order, *added]
    parts = (list(values[n * length : (n + 1) * length]) for n in range(runs))
    if at_front:
        return [entry for part in parts for entry in (part[:1] * wanted + part)[-wanted:]]
    return [entry for part in parts for entry in (part + part[-1:] * wanted)[:wanted]]


def _at_new_rank(misfit: _Misfit) -> _Misfit:
    node, per_axis = misfit.node, (*_PER_AXIS, "pads")
    stated = {k: _with_rank(k, v, misfit) for k, v in node.attributes.items() if k in per_axis}
    found = misfit.stating(**stated)
    for position, tensor in misfit.lists.items():
        if (name := parameter_name(node.op, misfit.opset, position)) in per_axis:
            found = found.listing(position, _with_rank(name, tensor.values or (), misfit))
    return found


def _convolution(misfit: _Misfit) -> Iterator[_Misfit]:
    node, new = misfit.node, misfit.new
    weights, bias = (3, 8) if node.op == "QLinearConv" else (1, 2)
    if weights not in misfit.free or len(new) < 3 or (old := misfit.free[weights]).rank < 3:
        return
    stated = node.attributes.get("group", 1)
    group = stated if new[1] % stated == 0 else max(1, new[1])
    is_transposed = node.op == "ConvTranspose"
    maps = old.shape[1] * stated if is_transposed else old.shape[0]
    maps = math.ceil(maps / group) * group
    channels = (new[1], maps // group) if is_transposed else (maps, new[1] // group)
    usual = [*old.shape[2:], *old.shape[-1:] * len(new)][: len(new) - 2]
    given = node.attributes.get("kernel_shape")
    for kernel in (given or usual, list(map(min, usual, new[2:]))):
        shapes = {
            weights: [*channels, *kernel],
            **({bias: [maps]} if node.op != "ConvInteger" else {}),
        }
        grouped = {"group": group} if group != stated else {}
        yield misfit.stating(kernel_shape=given and kernel, **grouped).shaped(shapes)


def _product(misfit: _Misfit) -> Iterator[_Misfit]:
    node, new = misfit.node, misfit.new
    right = 3 if node.op == "QLinearMatMul" else 1
    if right not in misfit.free or not new:
        return
    terms, old = new[0 if node.attributes.get("transA") else -1], misfit.free[right].shape
    for columns in dict.fromkeys(reversed(old[-2:])):
        matrix = [columns, terms] if node.attributes.get("transB") else [terms, columns]
        yield misfit.shaped({right: [*old[:-2], *matrix]})
        yield misfit.shaped({right: matrix, **({2: [columns]} if node.op == "Gemm" else {})})


def _quantizer(misfit: _Misfit) -> Iterator[_Misfit]:
    stated, new = misfit.node.attributes, misfit.new
    if -len(new) <= (axis := stated.get("axis", 1)) < len(new):
        grid = list(new)
        grid[axis] = math.ceil(new[axis] / (stated.get("block_size") or 1))
        yield misfit.shaped(
            dict.fromkeys((1, 2), grid if stated.get("block_size") else [new[axis]])
        )


def _reshape(misfit: _Misfit) -> Iterator[_Misfit]:
    if 1 not in misfit.lists:
        return
    target, new = list(misfit.lists[1].values or ()), misfit.new
    places = range(len(target) - 1, -1, -1)
    if 0 in new:
        sizes = [max(size, 1) for size in target]
        emptied = [(n, misfit.listing(1, [*sizes[:n], 0, *sizes[n + 1 :]])) for n in places]
        # A zero that is meant as it stands comes first, as it is the one that is easily misread.
        yield from (found.stating(allowzero=1) for n, found in emptied if new[n : n + 1] != (0,))
        yield from (found for _, found in emptied)
        return
    moved = dict(zip(misfit.old, new, strict=False))
    yield misfit.listing(1, [moved.get(size, size) for size in target])
    yield from (misfit.listing(1, [*target[:n], -1, *target[n + 1 :]]) for n in places)
    yield misfit.listing(1, [*new[:1], -1])


def _any_operator(misfit: _Misfit) -> Iterator[_Misfit]:
    new, moved = misfit.new, dict(zip(misfit.old, misfit.new, strict=False))
    if misfit.free:
        yield misfit.each(
            lambda s: [a if a == 1 else b for a, b in zip(s[::-1], new[::-1], strict=False)][::-1]
        )
        yield misfit.each(lambda shape: [new[1]] if len(shape) == 1 and new[1:] else shape)
        yield misfit.each(lambda shape: new[misfit.node.attributes.get("axis", -1) :])
        yield misfit.each(lambda shape: [moved.get(size, size) for size in shape])
        yield misfit.each(lambda shape: new)
    for position, tensor in misfit.lists.items():
        yield misfit.listing(position, [moved.get(v, v) for v in tensor.values or ()])
    for position, tensor in misfit.free.items():
        if tensor.values and tensor.dtype in ("int32", "int64") and min(new, default=0):
            indices = replace(tensor, values=tuple(v % min(new) for v in tensor.values))
            yield replace(misfit, free={**misfit.free, position: indices})


_WAYS: Mapping[str, Callable[[_Misfit], Iterator[_Misfit]]] = {
    **dict.fromkeys(("Conv", "ConvTranspose", "ConvInteger", "QLinearConv"), _convolution),
    **dict.fromkeys(("MatMul", "Gemm", "MatMulInteger", "QLinearMatMul"), _product),
    **dict.fromkeys(("QuantizeLinear", "DequantizeLinear"), _quantizer),
    "Reshape": _reshape,
}


def refits(
    draft: Case, index: int, values: Tensors, before: Shapes, kept: Collection[str]
) -> Iterator[Case]:
    """Drafts in which the node at `index` may be valid. `values` has what it reads."""
    node = draft.nodes[index]
    behind = {n: _free_input(draft, name, kept) for n, name in enumerate(node.inputs) if name}
    if not behind:
        return
    data = next((n for n, tensor in behind.items() if tensor is None), 0)
    data = 0 if node.op in _WAYS else data
    free = {n: tensor for n, tensor in behind.items() if tensor and n != data}
    named = (n for n in free if parameter_name(node.op, draft.opset, n) in _LISTS)
    lists = {n: free.pop(n) for n in list(named)}
    new = values[node.inputs[data]].shape
    start = _Misfit(node, draft.opset, before.get(node.inputs[data], new), new, free, lists)
    misfit = _at_new_rank(start) if len(start.old) != len(new) else start
    seen = [start]
    for found in (misfit, *_WAYS.get(node.op, _any_operator)(misfit)):
        if found not in seen:
            seen.append(found)
            changed = [*found.free.values(), *found.lists.values()]
            yield edits.with_inputs(edits.with_node(draft, index, found.node), *changed)

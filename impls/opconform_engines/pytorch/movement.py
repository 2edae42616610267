"""Shapes, regular parts of a tensor, and tensors made from numbers."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native import reading
from opconform_engines.native.program import call, lacking, source
from opconform_engines.pytorch.program import TorchProgram, pad_list, torch_type


def reshape(program: TorchProgram) -> None:
    sizes = reading.reshape_sizes(program, program.bind("x", 0))
    program.assign("y", call("torch.reshape", "x", source(sizes)))


def flatten(program: TorchProgram) -> None:
    sizes = reading.flattened_sizes(program.bind("x", 0), program.get("axis", 1))
    program.assign("y", call("torch.reshape", "x", source(sizes)))


def squeeze(program: TorchProgram) -> None:
    program.bind("x", 0)
    program.assign("y", call("torch.squeeze", "x", dim=reading.listed(program, "axes", 1)))


def unsqueeze(program: TorchProgram) -> None:
    axes = reading.listed(program, "axes", 1) or []
    ndim = len(program.bind("x", 0)) + len(axes)
    ordered = axes if len(axes) == 1 else sorted(axis % ndim for axis in axes)
    program.assign("y", "x" + "".join(call(".unsqueeze", source(axis)) for axis in ordered))


def transpose(program: TorchProgram) -> None:
    order = program.get("perm", list(range(len(program.bind("x", 0))))[::-1])
    program.assign("y", call("torch.permute", "x", source(order)))


def expand(program: TorchProgram) -> None:
    program.bind("x", 0)
    program.assign("y", f"x.expand(torch.broadcast_shapes(x.shape, {source(program.values(1))}))")


def tile(program: TorchProgram) -> None:
    program.bind("x", 0)
    program.assign("y", call("torch.tile", "x", source(program.values(1))))


def concat(program: TorchProgram) -> None:
    parts = f"[{', '.join(program.bind_all())}]"
    program.assign("y", call("torch.cat", parts, dim=program.get("axis")))


def split(program: TorchProgram) -> None:
    sizes = reading.split_sizes(program, program.bind("x", 0))
    program.results = [f"y{number}" for number in range(len(sizes))]
    parts = call("torch.split", "x", source(sizes), dim=program.get("axis", 0))
    program.assign(f"[{', '.join(program.results)}]", parts)


def slice_(program: TorchProgram) -> None:
    shape = program.bind("x", 0)
    ranges, parts = reading.slice_ranges(program, shape), [":"] * len(shape)
    for axis, cells in ranges.items():
        forward = cells if cells.step > 0 else cells[::-1]
        step = f":{forward.step}" if len(cells) > 1 and forward.step > 1 else ""
        parts[axis] = f"{forward[0]}:{forward[-1] + 1}{step}" if cells else "0:0"
    program.assign("y", f"x[{', '.join(parts) or '...'}]")
    if backward := [axis for axis, cells in ranges.items() if cells.step < 0]:
        program.assign("y", f"y.flip({source(backward)})", "a backward slice is flipped afterwards")


def trilu(program: TorchProgram) -> None:
    program.bind("x", 0)
    function = "torch.triu" if program.get("upper", 1) else "torch.tril"
    program.assign("y", call(function, "x", *map(source, program.values(1))))


def center_crop_pad(program: TorchProgram) -> None:
    shape = program.bind("x", 0)
    begins, ends = [0] * len(shape), [0] * len(shape)
    for axis, size in zip(program.get("axes", range(len(shape))), program.values(1), strict=True):
        begins[axis] = math.trunc((size - shape[axis]) / 2)
        ends[axis] = size - shape[axis] - begins[axis]
    padded = call("F.pad", "x", pad=pad_list(begins, ends))
    program.assign("y", padded, "the target shape is turned into pads and crops")


def shape(program: TorchProgram) -> None:
    program.bind("x", 0)
    ends = (source(program.get(end)).replace("None", "") for end in ("start", "end"))
    program.assign("y", f"torch.tensor(x.shape[{':'.join(ends)}], dtype=torch.int64)")


def size(program: TorchProgram) -> None:
    program.bind("x", 0)
    program.assign("y", "torch.tensor(x.numel())")


def _tensor(values: Any, dtype: str) -> str:
    return f"torch.tensor({source(values)}, dtype={torch_type(dtype)})"


def _dense(tensor: Mapping[str, Any]) -> str:
    flat = _tensor(tensor["values"], tensor["dtype"])
    if "indices" in tensor:
        places, count = _tensor([tensor["indices"]], "int64"), math.prod(tensor["shape"])
        flat = call("torch.sparse_coo_tensor", places, flat, size=[count]) + ".to_dense()"
    return f"{flat}.reshape({source(tensor['shape'])})"


def constant(program: TorchProgram) -> None:
    ((name, value),) = program.node.attributes.items()
    if isinstance(value, Mapping):
        program.assign("y", _dense(value))
    else:
        kind = name.removeprefix("value_").removesuffix("s")
        program.assign("y", _tensor(value, {"float": "float32", "int": "int64"}.get(kind, kind)))


def constant_of_shape(program: TorchProgram) -> None:
    fill = program.get("value", {"dtype": "float32", "values": [0.0]})
    arguments = map(source, (program.values(0), fill["values"][0]))
    program.assign("y", call("torch.full", *arguments, f"dtype={torch_type(fill['dtype'])}"))


def eye_like(program: TorchProgram) -> None:
    if program.get("k"):
        raise UnsupportedError("eye has only the main diagonal")
    program.bind("x", 0)
    dtype = reading.type_name(program.get("dtype")) if program.get("dtype") else program.dtype()
    program.assign("y", f"torch.eye(*x.shape, dtype={torch_type(dtype)})")


def range_(program: TorchProgram) -> None:
    for position, variable in enumerate(("start", "end", "step")):
        program.bind(variable, position)
    arguments = "start.item(), end.item(), step.item()"
    program.assign("y", f"torch.arange({arguments}, dtype={torch_type(program.dtype())})")


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    "CenterCropPad": center_crop_pad,
    "Concat": concat,
    "Constant": constant,
    "ConstantOfShape": constant_of_shape,
    "Expand": expand,
    "EyeLike": eye_like,
    "Flatten": flatten,
    "Range": range_,
    "Reshape": reshape,
    "ReverseSequence": lacking("flip reverses whole axes alone"),
    "Shape": shape,
    "Size": size,
    "Slice": slice_,
    "Split": split,
    "Squeeze": squeeze,
    "Tile": tile,
    "Transpose": transpose,
    "Trilu": trilu,
    "Unsqueeze": unsqueeze,
}

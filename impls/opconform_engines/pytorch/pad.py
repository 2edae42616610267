"""Pad, as F.pad."""

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.padding import read_pads
from opconform_engines.native.program import call
from opconform_engines.pytorch.program import TorchProgram, pad_list

_MODES = {"reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def _constant(
    program: TorchProgram, shape: tuple[int, ...], begins: list[int], ends: list[int]
) -> None:
    if any(n + min(b, 0) + min(e, 0) < 0 for n, b, e in zip(shape, begins, ends, strict=True)):
        raise UnsupportedError("no crop of more than the axis holds")
    arguments, given = ["x", repr(tuple(pad_list(begins, ends)))], program.input(2)
    if given is not None and given.data.size:
        if "int" in given.dtype and float(given.data.item()) != given.data.item():
            raise UnsupportedError("the value is a float, which cannot hold this integer")
        program.bind("value", 2)
        arguments.append("value=value.item()")
    program.lay_out("x", len(shape))
    program.assign("y", call("F.pad", *arguments))


def pad(program: TorchProgram) -> None:
    shape = program.bind("x", 0)
    begins, ends = read_pads(program, len(shape))
    mode = program.get("mode", "constant")
    if mode == "constant":
        return _constant(program, shape, begins, ends)
    if min(begins + ends) < 0:
        crops = pad_list([min(b, 0) for b in begins], [min(e, 0) for e in ends])
        program.assign("x", call("F.pad", "x", pad=crops), "crops are applied first, on their own")
        shape = tuple(
            n + min(b, 0) + min(e, 0) for n, b, e in zip(shape, begins, ends, strict=True)
        )
    begins, ends = [max(b, 0) for b in begins], [max(e, 0) for e in ends]
    first = min([len(shape) - 1, *(a for a in range(len(shape)) if begins[a] or ends[a])])
    first = min(first, 2)
    if len(shape) - first > 3:
        raise UnsupportedError("only constant pads reach beyond the last three axes")
    if 0 in shape[1:] or (first < 2 and 0 in shape):
        raise UnsupportedError("only constant pads take an empty axis other than the batch")
    spare = {"reflect": 1, "wrap": 0}.get(mode)
    if spare is not None and any(
        max(b, e) + spare > n for n, b, e in zip(shape, begins, ends, strict=True)
    ):
        raise UnsupportedError("reflect and circular pads cannot go round the axis twice")
    if first == 0:
        program.assign("x", "x[None]", "a leading axis is added, as the first cannot be padded")
    program.lay_out("x", len(shape) + (first == 0))
    padded = call("F.pad", "x", pad=pad_list(begins[first:], ends[first:]), mode=_MODES[mode])
    program.assign("y", padded + "[0]" * (first == 0))
    return None

"""Operators that take or give indices."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.domains import check_dtype, operand
from opconform_engines.flatbuffer.program import int32, run
from opconform_engines.native.program import Program, lacking
from opconform_engines.native.rows import forward_indices


def _gather(program: Program) -> None:
    shape, indices = operand(program, "GATHER"), program.bind("indices", 1)
    forward_indices(program, 1, "GATHER")
    axis = program.get("axis", 0)
    sizes = [*shape[:axis], *indices, *shape[axis % len(shape) + 1 :]]
    taken = run("GATHER", ["x", "indices"], sizes, "GatherOptions", fed=[0, 1], axis=axis)
    program.assign("y", taken)


def _gather_nd(program: Program) -> None:
    shape, indices = operand(program, "GATHER_ND"), program.bind("indices", 1)
    if program.get("batch_dims"):
        raise UnsupportedError("GATHER_ND has no batch_dims")
    forward_indices(program, 1, "GATHER_ND")
    sizes = [*indices[:-1], *shape[indices[-1] :]]
    program.assign("y", run("GATHER_ND", ["x", "indices"], sizes, fed=[0, 1]))


def _one_hot(program: Program) -> None:
    if program.dtype() not in ("int32", "int64"):
        raise UnsupportedError(f"ONE_HOT takes no {program.dtype()} indices")
    check_dtype(program, "ONE_HOT", program.dtype(2))
    forward_indices(program, 0, "ONE_HOT")
    sizes, depth = list(program.bind("indices", 0)), int(program.values(1)[0])
    program.bind("values", 2)
    if program.dtype() == "int64":
        program.assign("indices", 'indices.astype("int32")', "indices are narrowed to int32")
    # Of the negative axes it knows -1 alone.
    axis = program.get("axis", -1)
    axis = axis if axis == -1 else axis % (len(sizes) + 1)
    sizes.insert(axis % (len(sizes) + 1), depth)
    inputs = ["indices", int32(depth), "values[1]", "values[0]"]
    hot = run("ONE_HOT", inputs, sizes, "OneHotOptions", dtype=program.dtype(2), axis=axis)
    program.assign("y", hot)


def _non_zero(program: Program) -> None:
    shape = operand(program, "WHERE")
    program.assign("y", run("WHERE", ["x"], [-1, len(shape)], dtype="int64"))
    program.assign("y", "y.T", "WHERE gives a row for each element, so it is transposed")


def _reverse_sequence(program: Program) -> None:
    shape = operand(program, "REVERSE_SEQUENCE")
    program.bind("lengths", 1)
    axes = {"seqDim": program.get("time_axis", 0), "batchDim": program.get("batch_axis", 1)}
    inputs, options = ["x", "lengths"], "ReverseSequenceOptions"
    program.assign("y", run("REVERSE_SEQUENCE", inputs, shape, options, fed=[0, 1], **axes))


OPERATORS: dict[str, Callable[[Program], None]] = {
    "Gather": _gather,
    "GatherND": _gather_nd,
    "NonZero": _non_zero,
    "OneHot": _one_hot,
    "ReverseSequence": _reverse_sequence,
    "ScatterND": lacking("SCATTER_ND adds to zeros, and takes no tensor to update"),
}

"""The softmax family, its loss, and the normalisations."""

import contextlib
import math
from collections.abc import Callable, Iterator
from functools import partial

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import bind_indices, compute, keep_half
from opconform_engines.native.program import Program, source
from opconform_engines.native.rows import reshaped, softmax_axis


def _softmax(function: str, program: Program) -> None:
    with softmax_axis(program) as (_, axis):
        compute(program, function, "x", axis=axis)


@contextlib.contextmanager
def _image(program: Program, *parameters: str) -> Iterator[int]:
    """Binds `x`, with four axes inside the block, and the inputs after it. Gives the channels."""
    shape = program.bind("x", 0)
    for position, name in enumerate(parameters, 1):
        program.bind(name, position)
    channels = (*shape, 1)[1]
    inner = shape if len(shape) == 4 else (shape[0], channels, math.prod(shape[2:]), 1)
    with reshaped(program, shape, inner, "it runs with two spatial axes"):
        yield channels


def _one_dtype(program: Program) -> None:
    positions = (n for n in range(len(program.node.inputs)) if program.input(n))
    if len({program.dtype(n) for n in positions}) > 1:
        raise UnsupportedError("the input and its parameters have one dtype")


def _batch(program: Program) -> None:
    if any(map(program.wants, range(1, 5))):
        raise UnsupportedError("F.batch_norm keeps an unbiased variance, and no saved statistics")
    trains = bool(program.get("training_mode")) or len(program.node.outputs) > 1 or None
    _one_dtype(program)
    names = ("mean", "var", "scale", "b")
    with _image(program, "scale", "b", "mean", "var") as channels:
        for name in names:
            program.assign(name, f"{name}.reshape(1, {channels}, 1, 1)")
        epsilon = program.get("epsilon", 1e-5)
        compute(program, "F.batch_norm", "x", *names, training=trains, eps=epsilon)


def _instance(program: Program) -> None:
    with _image(program, "scale", "b"):
        epsilon = program.get("epsilon", 1e-5)
        compute(program, "F.instance_norm", "x", "True", "scale", "b", eps=epsilon)


def _group(program: Program) -> None:
    groups, epsilon = str(program.get("num_groups")), program.get("epsilon", 1e-5)
    if program.opset < 21:
        raise UnsupportedError("F.group_norm has a scale for each channel, not for each group")
    with _image(program, "scale", "b"):
        compute(program, "F.group_norm", "x", groups, "True", "scale", "b", eps=epsilon)


def _layer(program: Program) -> None:
    if program.wants(1) or program.wants(2):
        raise UnsupportedError("F.layer_norm returns no statistics")
    sizes = program.bind("x", 0)[program.get("axis", -1) :]
    for position, name in ((1, "scale"), (2, "b")):
        if not program.input(position):
            program.assign(name, "F.zeros_like(scale)")
        elif program.bind(name, position) != sizes:
            raise UnsupportedError("F.layer_norm does not broadcast its weight and bias")
    epsilon = program.get("epsilon", 1e-5)
    compute(program, "F.layer_norm", "x", source(sizes), "True", "scale", "b", eps=epsilon)


def _lrn(program: Program) -> None:
    size = program.get("size")
    if size % 2 == 0:
        raise UnsupportedError("F.local_response_norm takes an odd size")
    program.note("alpha is divided by the size")
    keywords = {"k": program.get("bias", 1.0), "alpha": program.get("alpha", 1e-4) / size}
    keywords.update(beta=program.get("beta", 0.75))
    with _image(program):
        compute(program, "F.local_response_norm", "x", kernel_size=size, **keywords)


def _lp(program: Program) -> None:
    program.bind("x", 0)
    # The norm is raised to eps. MegEngine flushes subnormal floats, so this is the least it keeps.
    keywords = {"ord": program.get("p", 2), "axis": program.get("axis", -1), "eps": 2.0**-126}
    compute(program, "F.normalize", "x", **keywords)


def _cross_entropy(program: Program) -> None:
    if program.input(2) or program.get("ignore_index") is not None or program.wants(1):
        raise UnsupportedError("F.loss.cross_entropy has no weights, ignore_index or log_prob")
    program.bind("x", 0)
    bind_indices(program, "labels", 1)
    reduction = program.get("reduction", "mean")
    compute(program, "F.loss.cross_entropy", "x", "labels", reduction=reduction)
    keep_half(program)


OPERATORS: dict[str, Callable[[Program], None]] = {
    "BatchNormalization": _batch,
    "GroupNormalization": _group,
    "InstanceNormalization": _instance,
    "LRN": _lrn,
    "LayerNormalization": _layer,
    "LogSoftmax": partial(_softmax, "F.logsoftmax"),
    "LpNormalization": _lp,
    "Softmax": partial(_softmax, "F.softmax"),
    "SoftmaxCrossEntropyLoss": _cross_entropy,
}

"""The normalisations."""

import math
from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, lacking, source
from opconform_engines.native.reading import type_name
from opconform_engines.pytorch.program import TorchProgram, torch_type

_UNBIASED = "the running variance is converted to the unbiased one and back"


def _affine(program: TorchProgram) -> list[str]:
    return [*program.optional("weight", 1), *program.optional("bias", 2)]


def _epsilon(program: TorchProgram) -> float:
    return program.single("epsilon", 1e-5)


def _several(name: str, count: int) -> None:
    if count == 1:
        raise UnsupportedError(f"{name} takes no statistics of a single value")


def batch_normalization(program: TorchProgram) -> None:
    shape, training = program.bind("x", 0), bool(program.get("training_mode"))
    program.one_type("batch_norm", 1, 3)
    if program.dtype(1) != "float32" or program.dtype() == "float64":
        program.one_type("batch_norm", 0, 1)
    if program.opset < 14 and len(program.node.outputs) > 1:
        raise UnsupportedError("batch_norm returns no saved statistics")
    program.bind("mean", 3)
    program.bind("var", 4)
    count = math.prod(shape[:1] + shape[2:])
    if training:
        _several("batch_norm", count)
        program.results = ("y", "mean", "var")
    if program.wants(2) and count:
        program.assign("var", f"var * ({count} / {count - 1})", _UNBIASED)
    program.lay_out("x", len(shape))
    operands = ["x" if len(shape) > 1 else "x[:, None]", "mean", "var", *_affine(program)]
    momentum = 1 - program.single("momentum", 0.9) if training else None
    y = call("F.batch_norm", *operands, training=training, momentum=momentum, eps=_epsilon(program))
    program.assign("y", y if len(shape) > 1 else f"{y}[:, 0]")
    if program.wants(2) and count:
        program.assign("var", f"var * ({count - 1} / {count})")


def instance_normalization(program: TorchProgram) -> None:
    shape = program.bind("x", 0)
    _several("instance_norm", math.prod(shape[2:]))
    program.lay_out("x", len(shape))
    program.assign("y", call("F.instance_norm", "x", *_affine(program), eps=_epsilon(program)))


def group_normalization(program: TorchProgram) -> None:
    shape, groups = program.bind("x", 0), program.get("num_groups")
    _several("group_norm", math.prod(shape) // groups)
    program.lay_out("x", len(shape))
    operands = ["x", source(groups), *_affine(program)]
    program.assign("y", call("F.group_norm", *operands, eps=_epsilon(program)))


def _trailing_operands(name: str, program: TorchProgram) -> list[str]:
    shape = program.bind("x", 0)
    normalized = shape[program.get("axis", -1) :]
    program.one_type(name, 0, 1)
    for variable, position in (("weight", 1), ("bias", 2)):
        if program.input(position) is None:
            continue
        given = program.bind(variable, position)
        if any(size != 1 for size in given[: -len(normalized)]):
            raise UnsupportedError(f"{name}'s weight and bias vary only along the normalised axes")
        if given != normalized:
            expanded = f"{variable}.reshape({source(given[-len(normalized) :])})"
            expanded += f".expand({source(normalized)})"
            program.assign(
                variable, expanded, "weight and bias are expanded to the normalised shape"
            )
    program.lay_out("x", len(shape))
    return ["x", source(normalized), *_affine(program)]


def layer_normalization(program: TorchProgram) -> None:
    operands = _trailing_operands("layer_norm", program)
    if not (program.wants(1) or program.wants(2)):
        program.assign("y", call("F.layer_norm", *operands, eps=_epsilon(program)))
        return
    operands += ["bias=None"] * (program.input(2) is None)
    found = call("torch.native_layer_norm", *operands, eps=_epsilon(program))
    program.assign("y, mean, inverse", found, "the statistics come from native_layer_norm")
    program.results = ("y", "mean", "inverse")
    stash = type_name(program.get("stash_type", 1))
    for variable in program.results[1:] if stash != program.dtype() else ():
        program.assign(variable, f"{variable}.to({torch_type(stash)})")


def rms_normalization(program: TorchProgram) -> None:
    operands = _trailing_operands("rms_norm", program)
    program.assign("y", call("F.rms_norm", *operands, eps=_epsilon(program)))


def lp_normalization(program: TorchProgram) -> None:
    program.lay_out("x", len(program.bind("x", 0)))
    # The norm is raised to eps, so that only the least positive value leaves all others alone.
    least = "eps=torch.finfo(x.dtype).tiny * torch.finfo(x.dtype).eps"
    keywords = {"p": program.get("p", 2), "dim": program.get("axis", -1)}
    program.assign("y", call("F.normalize", "x", least, **keywords))


def lrn(program: TorchProgram) -> None:
    shape, size = program.bind("x", 0), program.get("size")
    flip = "" if size % 2 else ".flip(1)"
    if flip:
        program.assign(
            "x", f"x{flip}", "an even window leans the other way, so channels are flipped"
        )
    program.lay_out("x", len(shape))
    alpha, beta = program.single("alpha", 1e-4), program.single("beta", 0.75)
    keywords = {"size": size, "alpha": alpha, "beta": beta, "k": program.single("bias", 1.0)}
    program.assign("y", call("F.local_response_norm", "x", **keywords) + flip)


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    "BatchNormalization": batch_normalization,
    "GroupNormalization": group_normalization,
    "InstanceNormalization": instance_normalization,
    "LRN": lrn,
    "LayerNormalization": layer_normalization,
    "LpNormalization": lp_normalization,
    "MeanVarianceNormalization": lacking("no normalisation that adds epsilon outside the root"),
    "RMSNormalization": rms_normalization,
}

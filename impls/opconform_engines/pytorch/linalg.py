"""Matrix products, Det, Fourier transforms and windows."""

import math
from collections.abc import Callable
from functools import partial

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, lacking, source
from opconform_engines.native.reading import type_name
from opconform_engines.pytorch.elementwise import apply
from opconform_engines.pytorch.program import TorchProgram, torch_type


def gemm(program: TorchProgram) -> None:
    a, b = program.bind("a", 0), program.bind("b", 1)
    left, right = "a", "b.T" if program.get("transB") else "b"
    if program.get("transA") and len(a) > 1:
        left, a = "a.mT", (*a[:-2], a[-1], a[-2])
    shape = source([*a[:-1], b[0 if program.get("transB") else 1]])
    kind = float if program.is_float() else int
    alpha, beta = kind(program.get("alpha", 1)), kind(program.get("beta", 1))
    if not program.optional("c", 2):
        program.assign("c", "a.new_zeros(())")
    if len(a) == 2:
        program.assign("y", call("torch.addmm", "c", left, right, alpha=alpha, beta=beta))
        return
    program.note("the leading axes are flattened to rows")
    operands = [f"{part}[None].flatten(0, -2)" for part in (f"c.expand({shape})", left)]
    product = call("torch.addmm", *operands, right, alpha=alpha, beta=beta)
    program.assign("y", f"{product}.reshape({shape})")


def einsum(program: TorchProgram) -> None:
    program.assign("y", call("torch.einsum", source(program.get("equation")), *program.bind_all()))
    if not program.is_float() and program.dtype() != "int64":
        narrowed = f"y.to({torch_type(program.dtype())})"
        program.assign("y", narrowed, "sums of integers, which can be int64, are cast back")


def _wide_floats_only(name: str, program: TorchProgram) -> None:
    if program.dtype() not in ("float32", "float64"):
        raise UnsupportedError(f"{name} takes float32 and float64 alone")


def det(program: TorchProgram) -> None:
    _wide_floats_only("linalg.det", program)
    apply("torch.linalg.det", program)


def _bind_signal(name: str, program: TorchProgram) -> tuple[int, ...]:
    """`x` loses its last axis, which holds a real number or the parts of a complex one."""
    _wide_floats_only(name, program)
    shape = program.bind("x", 0)
    program.assign("x", "x[..., 0]" if shape[-1] == 1 else "torch.complex(*x.unbind(-1))")
    return shape


def dft(program: TorchProgram) -> None:
    ndim = len(_bind_signal("fft", program))
    (axis,) = program.values(2) or [program.get("axis", -2 if program.opset >= 20 else 1)]
    (length,) = program.values(1) or [None]
    name = "i" * bool(program.get("inverse")) + "r" * bool(program.get("onesided")) + "fft"
    y = call(f"torch.fft.{name}", "x", n=length, dim=axis % ndim)
    program.assign(
        "y", f"{y}[..., None]" if name == "irfft" else f"torch.view_as_real({y}.resolve_conj())"
    )


def stft(program: TorchProgram) -> None:
    shape = _bind_signal("stft", program)
    window = program.optional("window", 2)
    usual = math.prod(program.bind("window", 2)) if window else shape[1]
    (step,), (length,) = program.values(1), program.values(3) or [usual]
    keywords = {"center": False, "onesided": bool(program.get("onesided", 1))}
    y = call(
        "torch.stft", "x", source(length), source(step), *window, **keywords, return_complex=True
    )
    program.assign("y", f"torch.view_as_real({y}).transpose(1, 2)")


def _window(name: str, program: TorchProgram, **keywords: float) -> None:
    (length,), dtype = program.values(0), type_name(program.get("output_datatype", 1))
    if "float" not in dtype:
        raise UnsupportedError("windows are floats")
    if length == 1:
        raise UnsupportedError("a window of one cell is 1, whatever the formula gives")
    arguments = [source(length), f"dtype={torch_type(dtype)}"]
    periodic = bool(program.get("periodic", 1))
    program.assign("y", call(f"torch.{name}_window", *arguments, periodic=periodic, **keywords))


def hamming_window(program: TorchProgram) -> None:
    alpha, beta = (0.54, 0.46) if program.opset >= 29 else (25 / 46, 21 / 46)
    _window(
        "hamming", program, alpha=program.single("alpha", alpha), beta=program.single("beta", beta)
    )


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    "BlackmanWindow": partial(_window, "blackman"),
    "DFT": dft,
    "Det": det,
    "Einsum": einsum,
    "Gemm": gemm,
    "GroupedMatMul": lacking("grouped_mm takes rows that are sorted by group, and no indices"),
    "HammingWindow": hamming_window,
    "HannWindow": partial(_window, "hann"),
    "MatMul": partial(apply, "torch.matmul"),
    "MelWeightMatrix": lacking("mel filters are in torchaudio"),
    "STFT": stft,
}

"""ONNX Runtime, with its default settings."""

import ctypes
import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnxruntime

from opconform_engines import small_types
from opconform_engines.adapter import (
    Inputs,
    NotMappedError,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    Tensor,
    engine_call,
    tensors_from,
)
from opconform_engines.catalog import EVERY_PASS, THREADS
from opconform_engines.containers import as_arrays, flat, outputs_from
from opconform_engines.packed_models import PackedModel, by_model, joined

TINY_BYTES = 4096
MIN_PACK, SMALLEST_PACK, FIRST_PACK = 2, 4, 8
Types = tuple[str, ...]
# NumPy lacks these types, so they travel as OrtValues, under their numbers in TensorProto.
_ELEMENT_TYPES = {
    "bfloat16": 16,
    "float8_e4m3fn": 17,
    "float8_e4m3fnuz": 18,
    "float8_e5m2": 19,
    "float8_e5m2fnuz": 20,
    "uint4": 21,
    "int4": 22,
    "float4_e2m1fn": 23,
    "float8_e8m0fnu": 24,
    "uint2": 25,
    "int2": 26,
}
_BY_TYPE_NAME = {
    f"tensor({name.replace('_', '').replace('m1fn', 'm1').replace('m0fnu', 'm0')})": name
    for name in _ELEMENT_TYPES
}


def _to_value(tensor: Tensor) -> Any:
    if Tensor.is_native(tensor.dtype):
        return onnxruntime.OrtValue.ortvalue_from_numpy(tensor.data)
    wrap = getattr(onnxruntime.OrtValue, "ortvalue_from_numpy_with_onnx_type", None)
    if wrap is None or tensor.dtype not in _ELEMENT_TYPES:
        raise NotMappedError(f"the adapter cannot hand {tensor.dtype} to this release")
    # The packed bytes come first, in an array that still has the tensor's shape.
    packed = np.resize(small_types.packed(tensor), tensor.data.shape)
    return wrap(packed, _ELEMENT_TYPES[tensor.dtype])


def _from_value(value: Any) -> Tensor:
    dtype = _BY_TYPE_NAME.get(value.data_type())
    if dtype is None:
        return Tensor.of(value.numpy().copy())
    size = small_types.byte_count(dtype, value.shape())
    raw = ctypes.string_at(value.data_ptr(), size) if size else b""
    return small_types.unpacked(dtype, value.shape(), raw)


@functools.cache
def _is_plain(type_name: str) -> bool:
    name = type_name.rstrip(")").rpartition("(")[2]
    return name in ("float", "double") or Tensor.is_native(name)


def _run_arrays(session: Any, outputs: Sequence[str], inputs: Inputs) -> Reply:
    with engine_call():
        arrays = session.run(None, {name: tensor.data for name, tensor in inputs.items()})
    return Reply(tensors_from(arrays, outputs))


def _run_containers(session: Any, request: Request, inputs: Inputs) -> Reply:
    feeds = {name: as_arrays(value) for name, value in inputs.items()}
    with engine_call():
        outputs = session.run(None, feeds)
    return Reply(outputs_from(outputs, request))


def _run_values(session: Any, outputs: Sequence[str], inputs: Inputs) -> Reply:
    feeds = {name: _to_value(tensor) for name, tensor in inputs.items()}
    with engine_call():
        values = session.run_with_ort_values(list(outputs), feeds)
    return Reply([_from_value(value) for value in values])


def _types(part: PackedModel) -> Types:
    return tuple([tensor.dtype for tensor in part.first.inputs.values()])


class OnnxRuntime(PreparingAdapter):
    takes_containers = True

    def __init__(self, provider: str, threads: int, *, optimizes: bool = True) -> None:
        available = onnxruntime.get_available_providers()
        if provider not in available:
            raise ValueError(f"no provider {provider}; this build has {', '.join(available)}")
        onnxruntime.set_default_logger_severity(4)
        self.version: str = onnxruntime.__version__
        self.provider = provider
        self.options = onnxruntime.SessionOptions()
        self.threads, self.optimizes = threads, optimizes
        # Idle threads would spin on the cores of the other jobs. This changes no result.
        self.options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        if provider != "CPUExecutionProvider":
            self.options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
            self._check_device()

    def _check_device(self) -> None:
        """A build can list a provider whose device or driver is not on this machine."""
        from onnxruntime.datasets import get_example

        session = onnxruntime.InferenceSession(
            get_example("sigmoid.onnx"), providers=[self.provider], enable_fallback=False
        )
        if self.provider not in session.get_providers():
            raise ValueError(f"the provider {self.provider} found no device")

    def _threads_for(self, request: Request) -> int:
        """A second thread takes longer to start than a tiny case to run, and would get no work."""
        size = len(request.model) + sum(t.data.nbytes for t in flat(request.inputs.values()))
        is_tiny = size < TINY_BYTES and not (request.open_sizes or request.file)
        return 1 if is_tiny and self.threads == 2 else self.threads

    def passes(self) -> tuple[Sequence[str], Sequence[bytes]]:
        """In the order in which they run."""
        from opconform_engines.optimizers import onnx_runtime

        return onnx_runtime.load({}).passes if self.optimizes else [], []

    def prepare(self, request: Request) -> Prepared:
        return self._prepare(request, self._threads_for(request))

    def _prepare(self, request: Request, threads: int) -> Prepared:
        levels, is_off = onnxruntime.GraphOptimizationLevel, EVERY_PASS in request.without
        level = levels.ORT_ENABLE_ALL if self.optimizes and not is_off else levels.ORT_DISABLE_ALL
        self.options.graph_optimization_level = level
        self.options.intra_op_num_threads = threads
        with engine_call():
            session = onnxruntime.InferenceSession(
                request.file or request.model,
                self.options,
                providers=[self.provider],
                enable_fallback=False,
                disabled_optimizers=request.without,
            )
        if self.provider not in session.get_providers():
            raise NotMappedError(f"{self.provider} did not start")
        is_plain = all(_is_plain(p.type) for p in (*session.get_inputs(), *session.get_outputs()))
        if request.wrappers and not is_plain:
            raise NotMappedError("the adapter hands on containers only beside NumPy's own types")
        if request.wrappers:
            return functools.partial(_run_containers, session, request)
        return functools.partial(_run_arrays if is_plain else _run_values, session, request.outputs)

    def _together(self, parts: Sequence[PackedModel], threads: int) -> None:
        names = [name for part in parts for name in part.first.outputs]
        run = self._prepare(Request(parts[0].first.opset, (), {}, names, joined(parts)), threads)
        inputs: dict[str, Tensor] = {}
        for turn in range(max(len(part.requests) for part in parts)):
            for part in parts:
                inputs.update(part.requests[turn].inputs if turn < len(part.requests) else ())
            outputs = iter(run(inputs).outputs)
            for part in parts:
                own = [next(outputs) for _ in part.first.outputs]
                if turn < len(part.requests):
                    part.replies[turn] = Reply(own)

    def _settle(self, parts: Sequence[PackedModel], threads: int, lacking: set[Types]) -> None:
        """A pack that fails is time lost, so packs shrink after a failure and grow after a success.

        A model that an error names is left out, with all of its types if a kernel is `lacking`.
        """
        size = FIRST_PACK
        while len(parts := [part for part in parts if _types(part) not in lacking]) >= MIN_PACK:
            pack, parts = parts[:size], parts[size:]
            try:
                self._together(pack, threads)
                size *= 2
            except Exception as error:
                named = set(map(int, re.findall(r"\bn(\d+)_", str(error))))
                is_lack = "Could not find an implementation" in str(error)
                lacking.update(_types(part) for part in pack if is_lack and part.number in named)
                if size > SMALLEST_PACK or (is_lack and named):
                    parts = [*(part for part in pack if part.number not in named), *parts]
                size = max(SMALLEST_PACK, size // 2)

    def run_packed(self, requests: Sequence[Request]) -> list[Reply | None]:
        """Each model gets as many threads as it would alone. Another provider is handed whole parts
        of a graph, so there a pack would run other code."""
        parts = [PackedModel(*same) for same in by_model(requests)]
        packs: dict[tuple[int, int], list[PackedModel]] = {}
        for part in parts if self.provider == "CPUExecutionProvider" else ():
            packs.setdefault((part.first.opset, self._threads_for(part.first)), []).append(part)
        lacking: set[Types] = set()
        for (_, threads), pack in packs.items():
            self._settle(pack, threads, lacking)
        return [reply for part in parts for reply in part.replies]


def load(settings: Mapping[str, str]) -> OnnxRuntime:
    threads, optimizes = (
        int(settings.get("threads", THREADS.default)),
        "optimizations" not in settings,
    )
    engine = OnnxRuntime(settings["provider"], threads, optimizes=optimizes)
    if settings.get("x64quantprecision"):
        engine.options.add_session_config_entry("session.x64quantprecision", "1")
    return engine

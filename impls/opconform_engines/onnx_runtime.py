"""ONNX Runtime, with its default settings."""

import ctypes
from collections.abc import Mapping
from typing import Any

import onnxruntime

from opconform_engines.adapter import NotMappedError, Reply, Request, Tensor, engine_call

# NumPy lacks these types, so they travel as OrtValues, under their numbers in TensorProto.
_ELEMENT_TYPES = {
    "bfloat16": 16,
    "float8_e4m3fn": 17,
    "float8_e4m3fnuz": 18,
    "float8_e5m2": 19,
    "float8_e5m2fnuz": 20,
}
_BY_TYPE_NAME = {f"tensor({name.replace('_', '')})": name for name in _ELEMENT_TYPES}


def _to_value(tensor: Tensor) -> Any:
    if Tensor.is_native(tensor.dtype):
        return onnxruntime.OrtValue.ortvalue_from_numpy(tensor.data)
    wrap = getattr(onnxruntime.OrtValue, "ortvalue_from_numpy_with_onnx_type", None)
    if wrap is None or tensor.dtype not in _ELEMENT_TYPES:
        raise NotMappedError(f"the adapter cannot hand {tensor.dtype} to this release")
    return wrap(tensor.data, _ELEMENT_TYPES[tensor.dtype])


def _from_value(value: Any) -> Tensor:
    dtype = _BY_TYPE_NAME.get(value.data_type())
    if dtype is None:
        return Tensor.of(value.numpy().copy())
    size = 2 if dtype == "bfloat16" else 1
    for length in value.shape():
        size *= length
    raw = ctypes.string_at(value.data_ptr(), size) if size else b""
    return Tensor.from_bytes(dtype, value.shape(), raw)


def _is_plain(port: Any) -> bool:
    name = port.type.removeprefix("tensor(").removesuffix(")")
    return name in ("float", "double") or Tensor.is_native(name)


class OnnxRuntime:
    def __init__(self, provider: str) -> None:
        available = onnxruntime.get_available_providers()
        if provider not in available:
            raise ValueError(f"no provider {provider}; this build has {', '.join(available)}")
        onnxruntime.set_default_logger_severity(4)
        self.version: str = onnxruntime.__version__
        self.provider = provider
        # Idle threads would spin on the cores of the other jobs. This changes no result.
        self.options = onnxruntime.SessionOptions()
        self.options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        if provider != "CPUExecutionProvider":
            self.options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
        self.model = b""
        self.session: Any = None
        if provider != "CPUExecutionProvider":
            self._check_device()

    def _check_device(self) -> None:
        """A build can list a provider whose device or driver is not on this machine."""
        from onnxruntime.datasets import get_example

        session = onnxruntime.InferenceSession(
            get_example("sigmoid.onnx"), providers=[self.provider], enable_fallback=False
        )
        if self.provider not in session.get_providers():
            raise ValueError(f"the provider {self.provider} found no device")

    def run(self, request: Request) -> Reply:
        if request.model != self.model:
            self.model, self.session = b"", None
            with engine_call():
                self.session = onnxruntime.InferenceSession(
                    request.model, self.options, providers=[self.provider], enable_fallback=False
                )
            if self.provider not in self.session.get_providers():
                raise NotMappedError(f"{self.provider} did not start")
            self.model = request.model
        if all(map(_is_plain, [*self.session.get_inputs(), *self.session.get_outputs()])):
            with engine_call():
                arrays = self.session.run(None, {n: t.data for n, t in request.inputs.items()})
            return Reply([Tensor.of(array) for array in arrays])
        feeds = {name: _to_value(tensor) for name, tensor in request.inputs.items()}
        with engine_call():
            values = self.session.run_with_ort_values(list(request.outputs), feeds)
        return Reply([_from_value(value) for value in values])


def load(settings: Mapping[str, str]) -> OnnxRuntime:
    return OnnxRuntime(settings["provider"])

"""OpenVINO, through its ONNX frontend."""

import importlib
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

from opconform_engines.adapter import Compiled, Reply, Request, Tensor, engine_call
from opconform_engines.messages import Dialect

# Importing openvino loads its converter, which sends telemetry, unless it is kept out.
sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
openvino = importlib.import_module("openvino")

# NumPy lacks these types, so they travel as bytes, packed as ONNX packs them.
_SMALL_TYPES = {
    "bf16": "BFLOAT16",
    "f8e4m3": "FLOAT8E4M3FN",
    "f8e5m2": "FLOAT8E5M2",
    "f8e8m0": "FLOAT8E8M0",
    "f4e2m1": "FLOAT4E2M1",
    "i4": "INT4",
    "u4": "UINT4",
    "u2": "UINT2",
}
_CAPABILITIES = {"f32": "FP32", "f16": "FP16", "bf16": "BF16"}
_DIALECT = Dialect(
    noise=[
        r"Exception from \S+ ",
        r"Check '.*?' failed at \S+ ",
        r"FrontEnd API failed with \w+: ",
        r"Model wasn't fully converted.*? with a message: ",
        r"While validating (ONNX )?node '.*?'( with friendly_name '.*?')?: ",
        r"Caught exception: .*?(?=Shape inference)",
        r"Summary: (?!-- No conversion rule).*",
        r"Summary: -- |To facilitate the conversion.*",
        # It numbers the nodes of all the models that it has seen.
        r"(?<=[A-Za-z])_\d+\b",
    ],
    missing=r"No conversion rule found|does not support|supports only|element type must be",
)


def _to_openvino(tensor: Tensor, port: Any) -> Any:
    if Tensor.is_native(tensor.dtype):
        return openvino.Tensor(tensor.data)
    from onnx import numpy_helper

    packed = np.frombuffer(numpy_helper.from_array(tensor.array()).raw_data, np.uint8)
    made = openvino.Tensor(port.element_type, port.shape)
    made.data.reshape(-1).view(np.uint8)[:] = packed
    return made


def _from_openvino(value: Any) -> Tensor:
    kind = _SMALL_TYPES.get(value.element_type.to_string())
    if kind is None:
        return Tensor.of(value.data.copy())
    from onnx import TensorProto, numpy_helper

    stored = TensorProto(
        dims=list(value.shape), data_type=getattr(TensorProto, kind), raw_data=value.data.tobytes()
    )
    return Tensor.of(numpy_helper.to_array(stored))


class OpenVino:
    def __init__(self, device: str, precision: str) -> None:
        self.version: str = openvino.get_version().partition("-")[0]
        self.core, self.device = openvino.Core(), device
        # AUTO and HETERO are not among them: they would fall back to the CPU.
        present = self.core.available_devices
        if not any(device in (name, name.partition(".")[0], f"{name}.0") for name in present):
            raise ValueError(f"no device {device}; this machine has {', '.join(present)}")
        if _CAPABILITIES[precision] not in self.core.get_property(
            device, "OPTIMIZATION_CAPABILITIES"
        ):
            raise ValueError(f"the device {device} cannot compute in {precision}")
        self.config = {"INFERENCE_PRECISION_HINT": precision}
        if device == "CPU":
            # Every worker would pin its threads to the same cores. This changes no result.
            self.config["ENABLE_CPU_PINNING"] = "NO"
        self.models = Compiled()

    def _compile(self, model: bytes) -> Any:
        return self.core.compile_model(self.core.read_model(model), self.device, self.config)

    def run(self, request: Request) -> Reply:
        with engine_call(_DIALECT):
            compiled = self.models.get(request.model, lambda: self._compile(request.model))
            ports = {name: port for port in compiled.inputs for name in port.names}
        # An input that goes straight to an output takes that output's name.
        renamed = [port for port in compiled.inputs if not port.names & request.inputs.keys()]
        ports.update(zip((n for n in request.inputs if n not in ports), renamed, strict=False))
        # It drops an input that has no effect.
        feeds = {n: _to_openvino(t, ports[n]) for n, t in request.inputs.items() if n in ports}
        with engine_call(_DIALECT):
            inference = compiled.create_infer_request()
            for name, tensor in feeds.items():
                inference.set_tensor(ports[name], tensor)
            inference.start_async()
            inference.wait()
            values = [inference.get_tensor(name) for name in request.outputs]
        return Reply(list(map(_from_openvino, values)))


def load(settings: Mapping[str, str]) -> OpenVino:
    return OpenVino(settings["device"].upper(), settings["precision"])

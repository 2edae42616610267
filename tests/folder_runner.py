"""An engine as a program: it runs every case below a folder, and writes back what it got.

It knows nothing of opconform. With --dcr it ignores DepthToSpace's mode, and with --no-relu it
drops a Relu that follows a Sub.
"""

import json
import os
import sys
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx
import onnxruntime
from onnx import numpy_helper

onnxruntime.set_default_logger_severity(4)


def load(path, kind):
    if kind.HasField("sequence_type"):
        return numpy_helper.to_list(onnx.SequenceProto.FromString(path.read_bytes()))
    if kind.HasField("optional_type"):
        proto = onnx.OptionalProto.FromString(path.read_bytes())
        is_filled = proto.HasField("tensor_value") or proto.HasField("sequence_value")
        return numpy_helper.to_optional(proto) if is_filled else None
    return numpy_helper.to_array(onnx.load_tensor(path))


def save(path, kind, value):
    makers = {"sequence_type": numpy_helper.from_list, "optional_type": numpy_helper.from_optional}
    proto = makers.get(kind.WhichOneof("value"), numpy_helper.from_array)(value)
    path.write_bytes(proto.SerializeToString())


def run_case(path):
    model = onnx.load(path)
    for attribute in model.graph.node[0].attribute:
        if attribute.name == "mode" and attribute.s == b"CRD" and "--dcr" in sys.argv:
            attribute.s = b"DCR"
    differences = {node.output[0] for node in model.graph.node if node.op_type == "Sub"}
    for node in model.graph.node if "--no-relu" in sys.argv else ():
        if node.op_type == "Relu" and node.input[0] in differences:
            node.op_type = "Identity"
    session = onnxruntime.InferenceSession(model.SerializeToString())
    record = path.with_name("case.json")
    repeats = json.loads(record.read_bytes()).get("repeats", 0) if record.exists() else 0
    count = len(list(path.parent.glob("test_data_set_*")))
    runs = [path.with_name(f"test_data_set_{number}") for number in range(count)]
    again = [(runs[-1], runs[-1] / f"repeat_{number + 1}") for number in range(repeats)]
    for source, target in [*zip(runs, runs, strict=True), *again]:
        ports = enumerate(model.graph.input)
        feeds = {port.name: load(source / f"input_{n}.pb", port.type) for n, port in ports}
        outputs = session.run(None, feeds)
        target.mkdir(exist_ok=True)
        for number, (port, value) in enumerate(zip(model.graph.output, outputs, strict=True)):
            save(target / f"actual_{number}.pb", port.type, value)


if __name__ == "__main__":
    for path in Path(sys.argv[-1]).rglob("*.onnx"):
        try:
            run_case(path)
        except Exception as error:
            lacks = "NOT_IMPLEMENTED" in str(error) or "Numpy_type" in str(error)
            path.with_name("error.txt").write_text(f"{'unsupported: ' * lacks}{error}")

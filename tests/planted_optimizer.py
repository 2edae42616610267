"""An optimizer with a planted pass for each kind of fault: `TOOL --pass input output`."""

import importlib.util
import os
import struct
import sys
import time
from pathlib import Path

PASSES = {}


def messages():
    """These alone load in a fraction of the time that the package takes."""
    file = Path(importlib.util.find_spec("onnx").origin).with_name("onnx_ml_pb2.py")
    spec = importlib.util.spec_from_file_location("messages", file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def on(op):
    return lambda function: PASSES.setdefault(function.__name__, (op, function))


def node(op, inputs, output, **attributes):
    made = pb.NodeProto(op_type=op, input=inputs, output=[output])
    for name, value in attributes.items():
        kind = {list: "ints", int: "i", float: "f"}[type(value)]
        number = {"ints": 7, "i": 2, "f": 1}[kind]
        made.attribute.add(name=name, type=number, **{kind: value})
    return made


def scalar(graph, name, value):
    graph.initializer.add(name=name, data_type=1, raw_data=struct.pack("<f", value))
    return name


def value_of(graph, name):
    raw = [tensor.raw_data for tensor in graph.initializer if tensor.name == name]
    return struct.unpack("<f", raw[0])[0] if raw and len(raw[0]) == 4 else None


@on("Pad")
def drop_pad(graph, old):
    return [node("Identity", old.input[:1], old.output[0])]


@on("Abs")
def rename_output(graph, old):
    for output in (output for output in graph.output if output.name == old.output[0]):
        output.name = f"{output.name}_new"
        return [node("Abs", old.input, output.name)]
    return [old]


@on("Abs")
def misdeclare(graph, old):
    for stored in (stored for stored in graph.value_info if stored.name == old.input[0]):
        stored.type.tensor_type.shape.dim[0].dim_value = 9
    return [old]


@on("Relu")
def to_leaky(graph, old):
    return [node("LeakyRelu", old.input, old.output[0], alpha=0.0)]


@on("Relu")
def halve_relu(graph, old):
    name, old.output[0] = old.output[0], "whole"
    return [old, node("Mul", ["whole", scalar(graph, "half", 0.5)], name)]


@on("Neg")
def neg_to_mul(graph, old):
    return [node("Mul", [old.input[0], scalar(graph, f"{old.output[0]}_k", -1)], old.output[0])]


@on("Mul")
def drop_unit_mul(graph, old):
    is_unit = abs(value_of(graph, old.input[1]) or 0) == 1
    return [node("Identity", old.input[:1], old.output[0])] if is_unit else [old]


@on("MaxPool")
def convert_layout(graph, old):
    there = node("Transpose", old.input, "there", perm=[0, 2, 3, 1])
    back = node("Transpose", ["there"], "back", perm=[0, 3, 1, 2])
    old.input[0] = "back"
    return [there, back, old]


@on("Div")
def reciprocal(graph, old):
    factor = scalar(graph, f"{old.output[0]}_k", 1 / value_of(graph, old.input[1]))
    return [node("Mul", [old.input[0], factor], old.output[0])]


@on("Div")
def through_half(graph, old):
    name, old.output[0] = old.output[0], "full"
    return [old, node("Cast", ["full"], "half", to=10), node("Cast", ["half"], name, to=1)]


@on("Sigmoid")
def crash(graph, old):
    os.abort()


@on("Tanh")
def hang(graph, old):
    time.sleep(600)


@on("LSTM")
def never(graph, old):
    return []


if __name__ == "__main__":
    if sys.argv[1] == "--help":
        print("usage: tool --PASS input output\n  --help  Show this.\n  --level N  No pass.")
        print(*(f"  --{name}" for name in PASSES), sep="\n")
        sys.exit(0)
    op, rewrite = PASSES[sys.argv[1][2:]]
    data = Path(sys.argv[2]).read_bytes()
    # Most calls find nothing to rewrite, and need not pay for loading protobuf.
    if op.encode() in data:
        pb = messages()
        model = pb.ModelProto.FromString(data)
        before = [pb.NodeProto.FromString(one.SerializeToString()) for one in model.graph.node]
        after = [
            n for one in before for n in (rewrite(model.graph, one) if one.op_type == op else [one])
        ]
        del model.graph.node[:]
        model.graph.node.extend(after)
        data = model.SerializeToString()
    Path(sys.argv[3]).write_bytes(data)

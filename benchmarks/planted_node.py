"""A one-node model that a planted fault can look at, and run with changes."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

OPTIONS = onnxruntime.SessionOptions()
OPTIONS.intra_op_num_threads = 1


def _plain(attribute):
    value = helper.get_attribute_value(attribute)
    return value.decode() if isinstance(value, bytes) else value


class Node:
    """One run of the model. `earlier` has a Node for each run that it has made since it was
    prepared, and `number` is 1 in the first run."""

    def __init__(self, model, tensors, earlier=()):
        self.earlier, self.number = tuple(earlier), len(earlier) + 1
        (self.proto,) = model.graph.node
        self.model, self.op, self.opset = model, self.proto.op_type, model.opset_import[0].version
        self.attributes = {attribute.name: _plain(attribute) for attribute in self.proto.attribute}
        self.inputs = [tensors[name] if name else None for name in self.proto.input]
        self.constants = {tensor.name for tensor in model.graph.initializer}
        self.x = self.inputs[0]
        self.rank = self.x.ndim - 2
        self.outputs = len(model.graph.output)

    @property
    def first(self):
        return self.earlier[0] if self.earlier else self

    @property
    def repeated_inputs(self):
        """The positions that name the same tensor as a position before them."""
        names = list(self.proto.input)
        return [place for place, name in enumerate(names) if name and name in names[:place]]

    def get(self, name, default=None):
        return self.attributes.get(name, default)

    def input(self, position):
        found = self.inputs[position] if position < len(self.inputs) else None
        return found if found is not None and found.size else None

    def above(self, name, floor):
        """Whether an attribute, or any entry of it, is above `floor`."""
        return np.max(self.get(name, floor)) > floor

    def is_constant(self, position):
        return self.proto.input[position] in self.constants

    def is_open(self, position):
        """Whether the model gives this input a symbolic dimension."""
        ports = (port for port in self.model.graph.input if port.name == self.proto.input[position])
        return any(dim.dim_param for port in ports for dim in port.type.tensor_type.shape.dim)

    def run(self, inputs=None, **attributes):
        """The outputs, with some inputs replaced by position, and some attributes by name."""
        if any(a is not None and a.dtype.kind not in "biuf" for a in self.inputs):
            raise NotImplementedError("NumPy lacks this dtype")
        model = onnx.ModelProto()
        model.CopyFrom(self.model)
        arrays = {**dict(enumerate(self.inputs)), **(inputs or {})}
        names = ["" if arrays.get(n) is None else f"in{n}" for n in range(max(arrays) + 1)]
        node = helper.make_node(
            self.op, names, self.proto.output, **{**self.attributes, **attributes}
        )
        graph, feeds = model.graph, {}
        del graph.node[:], graph.input[:], graph.initializer[:]
        graph.node.append(node)
        for position, name in ((n, name) for n, name in enumerate(names) if name):
            array = np.asarray(arrays[position], order="C")
            if position < len(self.proto.input) and self.is_constant(position):
                graph.initializer.append(numpy_helper.from_array(array, name))
            else:
                kind = helper.np_dtype_to_tensor_dtype(array.dtype)
                graph.input.append(helper.make_tensor_value_info(name, kind, array.shape))
                feeds[name] = array
        for output in graph.output:
            for dim in output.type.tensor_type.shape.dim:
                dim.Clear()
        return onnxruntime.InferenceSession(model.SerializeToString(), OPTIONS).run(None, feeds)

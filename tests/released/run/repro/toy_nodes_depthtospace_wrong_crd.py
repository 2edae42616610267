# DepthToSpace on toy-nodes 1.0: wrong values whenever mode == 'CRD'
# Exits with 0 once this is fixed. Needs opconform and the plugin, as it goes through the adapter.
import os, sys
import numpy as np
os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1")
from importlib import import_module
from opconform_engines.adapter import Node, Request, Tensor

expected = np.array([[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]])
print("expected:", expected.tolist(), flush=True)
settings = {'width': 'any'}
node = Node('DepthToSpace', ['input'], ['output'], {'blocksize': 2, 'mode': 'CRD'})
feeds = {"input": Tensor.of(np.array([[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]], "float32"))}
request = Request(13, [node], feeds, ['output'], b"")
actual = import_module('toy_plugin.nodes').load(settings).run(request).outputs[0].array()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

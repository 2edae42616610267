# Col2Im on onnxruntime==1.24.4 1.24.4: accepts an invalid node: invalid == 'columns_match_blocks'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[1, 2, 3, 4]]], "float32")
image_shape = np.array([1, 1], "int64")
block_shape = np.array([1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,4] input) => (float[?,?,?] output) { output = Col2Im(input, image_shape, block_shape) }')
model.graph.initializer.extend([from_array(image_shape, "image_shape"), from_array(block_shape, "block_shape")])
print('expected: an error, as the node breaks columns_match_blocks', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"input": input})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)

# SplitToSequence on onnxruntime==1.24.4 1.24.4: crashes whenever invalid == 'chunk_positive'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([1], "float32")
split = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] input) => (seq(float[]) output_sequence) { output_sequence = SplitToSequence(input, split) }')
model.graph.initializer.extend([from_array(split, "split")])
print('expected: an error, as the node breaks chunk_positive', flush=True)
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

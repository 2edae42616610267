# Split on tract 0.23.9: accepts an invalid node: invalid == 'parts_fill_axis'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

input = np.array([1, 2, 3, 4, 5, 6], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[6] input) => (float[?] outputs_0, float[?] outputs_1, float[?] outputs_2) { outputs_0, outputs_1, outputs_2 = Split<split=[2, 2, 1]>(input) }')
print('expected: an error, as the node breaks parts_fill_axis', flush=True)
try:
    with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
        file.write(model.SerializeToString())
        loaded = tract.onnx().load(file.name)
    actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)

# Transpose on tract 0.23.9: crashes whenever invalid == 'perm_is_permutation'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import resource, sys
import numpy as np, onnx.parser
import tempfile, tract
resource.setrlimit(resource.RLIMIT_DATA, (4096 << 20,) * 2)

data = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] data) => (float[?,?,?] transposed) { transposed = Transpose<perm=[0, 0, 1]>(data) }')
print('expected: an error, as the node breaks perm_is_permutation', flush=True)
try:
    with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
        file.write(model.SerializeToString())
        loaded = tract.onnx().load(file.name)
    actual = loaded.into_model().into_runnable().run([data])[0].to_numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)

# DepthToSpace on mine unknown: wrong values whenever mode == 'CRD'
# Exits with 0 once this is fixed. Needs numpy, onnx and the engine.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1")

input = np.array([[[[-4]], [[-5]], [[-2]], [[-6]], [[-3]], [[8]], [[-7]], [[-1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,8,1,1] input) => (float[?,?,?,?] output) { output = DepthToSpace<blocksize=2, mode="CRD">(input) }')
expected = np.array([[[[-4, -5], [-2, -6]], [[-3, 8], [-7, -1]]]])
print("expected:", expected.tolist(), flush=True)
settings = {}
feeds = {"input": input}
import pathlib, subprocess, tempfile
if len(sys.argv) < 2:
    sys.exit("Add a command that runs a case's folder and writes actual_N.pb or error.txt.")
with tempfile.TemporaryDirectory() as folder:
    (data_set := pathlib.Path(folder, "test_data_set_0")).mkdir()
    onnx.save(model, data_set.with_name("model.onnx"))
    for number, (name, array) in enumerate(feeds.items()):
        onnx.save_tensor(onnx.numpy_helper.from_array(array, name), data_set / f"input_{number}.pb")
    subprocess.run([*sys.argv[1:], folder], check=True)
    for error in data_set.parent.rglob("error.txt"):
        raise RuntimeError(error.read_text())
    files = [data_set / f"actual_{number}.pb" for number in range(len(model.graph.output))]
    outputs = [onnx.numpy_helper.to_array(onnx.load_tensor(file)) for file in files]
actual = np.asarray(outputs[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

# Einsum on opencv 5.1.0: imprecise whenever dtype == 'float64' and equation != 'iji->ji' and equation != 'ijk->kij'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

Inputs_0 = np.array([[-0.7771885587251199, -0.7962470055054754, 1.5588242361601217], [-0.3513833901536835, -0.7149254016942415, 1.9760773246287178], [0.6539439639962706, 0.7099128603524497, 1.7664856797289106]], "float64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (double[3,3] Inputs_0) => (double Output) { Output = Einsum<equation="ii">(Inputs_0) }')
expected = np.array(0.2743717193095492)
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(Inputs_0, "Inputs_0")
actual = net.forward(['Output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.2e-15, equal_nan=True)
sys.exit(0 if right else 1)

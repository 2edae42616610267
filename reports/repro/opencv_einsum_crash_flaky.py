# Einsum on opencv 5.1.0: crashes in some calls only (flaky)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

for _ in range(100):  # The fault comes and goes.
    Inputs_0 = np.array([[1.9036282, 0.31202447, 1.9508293, 1.9160948], [1.3625835, 1.2188505, -1.5502669, -0.44875568], [-1.7825695, 1.156857, -1.6471081, -1.6129398], [1.6201192, 1.9771359, -0.8263254, -0.49049237]], "float32")
    Inputs_1 = np.array(-0.28973705, "float32")
    model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
        'case (float[4,4] Inputs_0) => (float[?] Output) { Output = Einsum<equation="zz,  -> z">(Inputs_0, Inputs_1) }')
    model.graph.initializer.extend([from_array(Inputs_1, "Inputs_1")])
    expected = np.array([-0.5515516196, -0.3531461412, 0.4772282286, 0.1421138113])
    print("expected:", expected.tolist(), flush=True)
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(Inputs_0, "Inputs_0")
    actual = net.forward(['Output'])[0]
    print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
    right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.7e-07, equal_nan=True)
    if not right:
        sys.exit(1)
sys.exit(0)

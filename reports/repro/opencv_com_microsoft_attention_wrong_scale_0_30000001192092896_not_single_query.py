# com.microsoft.Attention on opencv 5.1.0: wrong values whenever scale == 0.30000001192092896 and not single_query
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[[0.75, 0.5, 0.25, -1, -1], [-0.25, -1, -0.75, -0.75, 0.5]], [[0.25, -0.75, 1, 0.5, 0.5], [-0.75, -0.25, 0.25, 0.75, 0.75]]], "float32")
weights = np.array([[0.5, 1, 0.5, 1, -1, -0.75, 0.75, 0.25, 0.25, 0.75, 0.25, -0.5, 0.75, 0.5, -0.25, -1, -1, -0.5, -0.5, -1, -1, 1, 0.75, 0.75, -0.75, 1, -0.5, -0.75], [-0.5, -0.75, -0.75, 0.75, -0.5, -0.5, 1, 0.25, 0.25, 1, -0.25, -0.25, -1, 0.75, -0.5, 0.25, 0.75, -0.25, 0.25, -1, 0.25, -0.25, 0.75, -0.75, 0.75, 1, -1, 0.25], [-0.5, 0.75, -0.5, -1, 0.75, -0.5, -0.75, -1, -0.25, -0.75, -1, 1, -0.5, 0.25, 1, -0.75, -0.75, -0.75, 0.25, 0.5, -0.5, 0.75, 0.25, -0.25, -1, -0.25, -0.5, 0.75], [0.25, 0.75, 0.75, 0.75, -0.25, -0.75, 0.25, -0.75, -0.75, -0.75, -1, -0.75, 1, -0.75, -0.5, 0.5, -1, 0.25, -0.75, 0.75, -1, -0.25, -1, 1, -1, 0.25, -0.5, 0.75], [-1, 0.25, 0.5, 0.5, 0.75, -1, 0.25, 1, -0.75, -0.75, -1, -0.25, 0.25, 0.75, 0.75, 0.75, 1, 0.75, 0.75, -0.75, 0.75, 0.25, -1, -0.25, 1, -1, 0.25, 0.5]], "float32")
bias = np.array([0.25, 0.25, -1, 0.5, 0.5, 0.5, 0.5, -1, -0.5, 0.25, -0.5, -0.25, -0.25, -1, 0.5, -1, 0.5, -0.5, -0.5, 1, -0.75, -0.75, -0.25, 0.5, -1, -0.75, -0.5, -0.5], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,2,5] input) => (float[?,?,?] output) { output = com.microsoft.Attention<num_heads=2, qkv_hidden_sizes=[8, 8, 12], scale=0.30000001192092896>(input, weights, bias) }')
model.graph.initializer.extend([from_array(weights, "weights"), from_array(bias, "bias")])
expected = np.array([[[0.9084940404, -0.7310089394, -0.2667359158, 0.4252299562, -0.2142730236, -0.4877299562, 2.042423601, -0.03369981952, -1.095124323, 0.5141611689, -0.7478490073, -1.897287297], [0.9331527844, -0.6940208235, -0.2560504601, 0.4392032445, -0.1879703633, -0.5017032445, 0.2626610848, 0.1959469568, -0.233948912, -1.179483806, 0.5152082624, -1.638934674]], [[-0.08864140457, -0.09061892538, -0.3425964462, 2.062829587, -1.089959752, -0.4106994218, -1.603669924, 1.213585936, -2.34646484, -1.982609376, -0.43274414, 0.6345117201], [-0.08410066055, -0.08783588872, -0.3415711169, 2.063122538, -1.086590813, -0.4146542634, -1.647329824, 1.182767183, -2.269417958, -2.003155211, -0.4199029931, 0.6601940138]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.7e-05, equal_nan=True)
sys.exit(0 if right else 1)

# Conv on opencv 5.1.0: wrong values with more than 48 output channels in a group, with open sizes in the model (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import ctypes, sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1,1] X, float[out_channels,1,1,1] W) => (float[?,?,?,?] Y) { Y = Conv(X, W) }')
expected = np.array([[[[-0.3148895796]], [[0.2161678329]], [[-0.5194854335]], [[-0.5075585964]], [[-0.3063076909]], [[0.2746135577]], [[0.5745323973]], [[-0.3202789211]], [[-0.5083729704]], [[-0.3395164157]], [[0.4195778082]], [[-0.1064419803]], [[-0.2099774116]], [[-0.642327778]], [[-0.4345986806]], [[0.3743812474]], [[-0.1871422637]], [[-0.4488929591]], [[0.2876428669]], [[0.4117616831]], [[-0.1115404492]], [[-0.3273564104]], [[0.5369755923]], [[0.2675714038]], [[0.339116974]], [[0.421646073]], [[0.278558632]], [[0.4196460901]], [[0.3739580303]], [[0.4548371107]], [[-0.1093223552]], [[0.3078390254]], [[-0.3602573655]], [[0.276817423]], [[0.5542487671]], [[0.5398658607]], [[0.08241175386]], [[-0.3538534282]], [[-0.2480779097]], [[0.1545866971]], [[-0.1074864012]], [[0.1321764521]], [[0.1759380323]], [[0.5716654418]], [[-0.2837829523]], [[-0.3437389528]], [[-0.5400168748]], [[-0.5905772678]], [[-0.2580531046]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
# run 1 of 2 with out_channels=1
X = np.array([[[[-1.0133247]]]], "float32")
W = np.array([[[[-0.97308254]]]], "float32")
net.setInput(X, "X")
net.setInput(W, "W")
actual = net.forward(['Y'])[0]
# run 2 of 2 with out_channels=49
X = np.array([[[[0.3232452]]]], "float32")
W = np.array([[[[-0.97415084]]], [[[0.6687426]]], [[[-1.607094]]], [[[-1.5701969]]], [[[-0.9476017]]], [[[0.84955186]]], [[[1.7773888]]], [[[-0.99082345]]], [[[-1.5727162]]], [[[-1.0503371]]], [[[1.2980171]]], [[[-0.32929176]]], [[[-0.64959174]]], [[[-1.9871224]]], [[[-1.3444861]]], [[[1.1581959]]], [[[-0.5789483]]], [[[-1.3887073]]], [[[0.8898597]]], [[[1.273837]]], [[[-0.34506452]]], [[[-1.0127186]]], [[[1.6612021]]], [[[0.82776606]]], [[[1.0491014]]], [[[1.3044156]]], [[[0.86175644]]], [[[1.2982284]]], [[[1.1568866]]], [[[1.4070963]]], [[[-0.33820257]]], [[[0.95233905]]], [[[-1.1145018]]], [[[0.8563698]]], [[[1.7146388]]], [[[1.6701435]]], [[[0.2549512]]], [[[-1.0946904]]], [[[-0.76746047]]], [[[0.47823355]]], [[[-0.3325228]]], [[[0.4089046]]], [[[0.5442866]]], [[[1.7685195]]], [[[-0.87791854]]], [[[-1.0634]]], [[[-1.6706107]]], [[[-1.8270257]]], [[[-0.79832]]]], "float32")
net.setInput(X, "X")
net.setInput(W, "W")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2e-07, equal_nan=True)
sys.exit(0 if right else 1)

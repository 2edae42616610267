# QLinearConv on megengine 1.13.0: uint8 with zero points, and an int8 filter
# Exits with 0 if the result is right. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
from megengine.core.tensor import dtype
set_default_device('multithread2:0')

expected = np.array([[[[116, 115, 115, 115, 115, 115, 114], [115, 115, 114, 115, 114, 114, 113], [116, 115, 115, 114, 115, 115, 113], [116, 115, 115, 115, 114, 115, 113], [116, 115, 115, 115, 115, 115, 113], [114, 113, 113, 113, 113, 113, 113]], [[127, 125, 125, 125, 125, 125, 124], [127, 126, 126, 126, 126, 126, 125], [127, 126, 126, 126, 126, 126, 125], [127, 126, 126, 126, 126, 126, 125], [127, 126, 126, 126, 126, 126, 125], [127, 126, 126, 126, 126, 126, 126]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[2, 2, 3, 3, 3, 1, 2], [3, 2, 1, 1, 1, 2, 1], [3, 3, 1, 3, 2, 1, 3], [3, 3, 3, 3, 3, 2, 2], [2, 2, 2, 2, 1, 3, 2], [3, 2, 1, 1, 2, 1, 1]], [[2, 1, 3, 1, 2, 3, 2], [1, 1, 3, 2, 3, 3, 2], [3, 2, 1, 2, 3, 1, 3], [2, 1, 1, 1, 3, 2, 1], [1, 1, 3, 3, 1, 2, 2], [2, 1, 2, 2, 2, 2, 2]], [[1, 3, 1, 3, 2, 3, 3], [1, 3, 1, 2, 2, 2, 3], [1, 3, 2, 2, 2, 1, 3], [1, 3, 1, 1, 3, 1, 1], [2, 3, 2, 3, 3, 3, 3], [3, 2, 1, 1, 1, 2, 2]]]], "uint8"))
w = Tensor(np.array([[[[-2, 3, 1], [3, -2, -1], [-2, 3, -3]], [[3, -2, 1], [1, -1, -3], [-2, -2, -2]], [[-1, 3, -3], [3, 1, 3], [3, -2, -1]]], [[[3, -1, -2], [2, 3, -2], [-3, 2, -3]], [[-2, -1, 1], [3, -3, 1], [2, 3, -1]], [[-2, -1, 1], [3, 3, 2], [3, -3, -2]]]], "int8"))
b = Tensor(np.array([-2304, 2049], "int32"))
x = Tensor(x.numpy().view(dtype.quint8(0.4000000059604645, 59)))
w = Tensor((w.numpy().astype("int16") + 128).astype("uint8").view(dtype.quint8(0.30000001192092896, 128)))
b = b.reshape(1, 2, 1, 1)
b = Tensor(b.numpy().view(dtype.qint32(0.120000006556511)))
y = F.quantized.conv_bias_activation(x, w, b, dtype.quint8(41.599998474121094, 121), padding=(1, 1)).numpy()
y = y.view("uint8")
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

# ConvInteger on megengine[filter=4d] 1.13.0: int8 in, int32 out
# Exits with 0 if the result is right. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
from megengine.core.tensor import dtype
set_default_device('multithread2:0')

expected = np.array([[[[0, -38, 42, -42, 9, 34, -12], [-24, 6, -17, 15, -46, -6, -12], [27, -1, -18, -34, -5, 0, 40], [-14, 4, -17, 16, -41, 16, 5], [8, 5, -24, -18, 11, -18, 21], [-9, 18, -9, 23, 4, -1, 38]], [[-6, 17, -44, 13, -12, 1, 22], [-30, 34, -42, 16, -8, -59, -30], [-12, 25, 4, 2, 42, 33, -11], [5, 4, 35, -22, 4, -44, 0], [3, 21, 27, -6, 40, -20, 16], [-6, 0, -4, 31, -3, 29, -3]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[2, -3, -2, -1, -2, 2, -3], [1, 1, -3, 3, -3, -2, -2], [-3, 3, -2, 3, 3, -1, -3], [1, 3, 2, 3, -3, -3, -1], [-3, 1, -1, -2, 3, -3, 1], [-1, 3, 1, 2, 3, -3, 3]], [[2, -2, 2, 2, 3, -2, 1], [2, 1, -1, 3, 3, 3, 3], [-3, 3, -1, 3, -3, -1, -3], [3, -1, -3, 2, 2, 2, -2], [-2, -1, 1, -3, -1, -2, -2], [3, -1, 2, -3, -2, -3, -2]], [[-1, -1, 1, -3, -1, -1, -3], [-3, 3, -3, 3, -3, -3, 2], [2, -1, -2, -2, 2, -1, 1], [-3, 3, -2, 3, -1, -3, -3], [-1, -3, -1, -2, 2, -3, 1], [-1, 2, -3, 1, -1, 1, 1]]]], "int8"))
w = Tensor(np.array([[[[-1, -2, -2], [-3, 2, 3], [-2, -3, -1]], [[1, -1, -3], [-2, -3, 2], [2, 1, -2]], [[-2, 3, 1], [-1, 2, -3], [3, -3, 3]]], [[[1, -1, 1], [2, 3, 1], [-2, 3, -1]], [[2, -1, 3], [-3, -2, -3], [3, 1, -1]], [[3, -2, 1], [-1, -1, -3], [-1, 3, -3]]]], "int8"))
x = Tensor((x.numpy().astype("int16") + 128).astype("uint8").view(dtype.quint8(1.0, 128)))
w = Tensor((w.numpy().astype("int16") + 128).astype("uint8").view(dtype.quint8(1.0, 128)))
b = Tensor(np.zeros((1, 2, 1, 1), "int32").view(dtype.qint32(1.0)))
y = F.quantized.conv_bias_activation(x, w, b, dtype.qint32(1.0), padding=(1, 1)).numpy()
y = y.view("int32")
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

# ConvInteger on megengine[filter=4d] 1.13.0: refused whenever empty
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
from megengine.core.tensor import dtype
set_default_device('cpu0')

expected = np.zeros((0, 1, 1))
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.zeros((0, 1, 1), "uint8"))
w = Tensor(np.array([[[1]]], "uint8"))
x = x.reshape(*x.shape, 1)
w = w.reshape(*w.shape, 1)
x = Tensor(x.numpy().view(dtype.quint8(1.0, 0)))
w = Tensor(w.numpy().view(dtype.quint8(1.0, 0)))
b = Tensor(np.zeros((1, 1, 1, 1), "int32").view(dtype.qint32(1.0)))
y = F.quantized.conv_bias_activation(x, w, b, dtype.qint32(1.0)).numpy()
y = y[:, :, :, 0]
y = y.view("int32")
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

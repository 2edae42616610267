# QLinearConv on megengine[filter=4d] 1.13.0: refused on some inputs when uneven_dilations
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
from megengine.core.tensor import dtype
set_default_device('multithread2:0')

expected = np.array([[[[0]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[1], [2]]]], "int8"))
w = Tensor(np.array([[[[1], [2]]]], "int8"))
x = Tensor((x.numpy().astype("int16") + 128).astype("uint8").view(dtype.quint8(0.4000000059604645, 128)))
w = Tensor((w.numpy().astype("int16") + 128).astype("uint8").view(dtype.quint8(0.15000000596046448, 128)))
b = Tensor(np.zeros((1, 1, 1, 1), "int32").view(dtype.qint32(0.0600000032782555)))
y = F.quantized.conv_bias_activation(x, w, b, dtype.quint8(1.600000023841858, 0), dilation=(1, 2)).numpy()
y = y.view("uint8")
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

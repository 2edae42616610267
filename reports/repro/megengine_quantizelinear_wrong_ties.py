# QuantizeLinear on megengine 1.13.0: wrong values on some inputs when ties
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
from megengine import Tensor, _full_sync, set_default_device
from megengine.core.tensor import dtype
set_default_device('multithread2:0')

expected = np.array([[2, 0, 0]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[2.5, -3.5, -2.5]], "float32"))
y = x.astype(dtype.quint8(1.0, 0)).numpy()
y = y.view("uint8")
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

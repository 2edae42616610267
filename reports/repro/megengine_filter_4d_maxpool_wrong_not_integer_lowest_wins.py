# MaxPool on megengine[filter=4d] 1.13.0: wrong values whenever not integer and lowest_wins
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('cpu0')

expected = np.array([[[-np.inf]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[-np.inf]]], "float32"))
x = x.reshape(*x.shape, 1)
y = F.max_pool2d(x, kernel_size=(1, 1), stride=(1, 1)).numpy()
y = y[:, :, :, 0]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

# ConvTranspose on megengine[filter=4d] 1.13.0: refused whenever grouped
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[1], [4]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[1], [2]]], "float32"))
w = Tensor(np.array([[[1]], [[2]]], "float32"))
x = x.reshape(*x.shape, 1)
w = w.reshape(*w.shape, 1)
y = F.conv_transpose2d(x, w, groups=2).numpy()
y = y[:, :, :, 0]
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-06, equal_nan=True)
sys.exit(0 if right else 1)

# Resize on megengine 1.13.0: imprecise with at most 16 input cells along the last resized axis, when float32_misses
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([1, 8])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], "float32"))
x = x.reshape(1, 1, 14, 1)
y = F.vision.interpolate(x, size=(2, 1), mode='nearest').numpy()
y = y[0, 0, :, 0]
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

# BitShift on megengine 1.13.0: wrong values on some inputs when dtype == 'int32' and beyond_width
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array(0)
print("expected:", expected.tolist(), flush=True)
x0 = Tensor(np.array(1, "int32"))
x1 = Tensor(np.array(32, "int32"))
y = F.left_shift(x0, x1).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

# BitShift on megengine 1.13.0: wrong values whenever dtype == 'int32' and large_values and beyond_width
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array(-1)
print("expected:", expected.tolist(), flush=True)
x0 = Tensor(np.array(-3, "int32"))
x1 = Tensor(np.array(32, "int32"))
y = F.right_shift(x0, x1).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

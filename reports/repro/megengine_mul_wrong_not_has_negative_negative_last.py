# Mul on megengine 1.13.0: wrong values when not has_negative and negative_last
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([[-2147483648, 0, 0], [1, -2147483648, 2147483647], [-2147483646, 0, 0], [1, -1, 1]])
atol = np.array([[np.inf, 0, 0], [np.inf, np.inf, 0], [np.inf, 0, 0], [np.inf, np.inf, np.inf]])
print("expected:", expected.tolist(), flush=True)
x0 = Tensor(np.array(2147483647, "int32"))
x1 = Tensor(np.array([[-2147483648, 0, 0], [2147483647, -2147483648, 1], [2147483646, 0, 0], [2147483647, -2147483647, 2147483647]], "int32"))
y = F.mul(x0, x1).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)

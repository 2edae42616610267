# ScatterElements on megengine[filter=4d] 1.13.0: refused in some calls only (flaky)
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

for _ in range(100):  # The fault comes and goes.
    expected = np.array([[[-2, 1, 1], [2, -1, -3]], [[1, 3, 1], [2, -2, -1]], [[2, 2, 3], [1, -3, -3]], [[3, -1, -1], [3, -1, -2]]])
    print("expected:", expected.tolist(), flush=True)
    x = Tensor(np.array([[[-2, -1, -1], [2, -1, 3]], [[1, 3, -1], [3, -2, -1]], [[3, 2, 3], [2, -3, -3]], [[-1, -1, -1], [3, 1, 2]]], "float32"))
    updates = Tensor(np.array([[[3, 1, 1], [1, -1, -3]], [[2, -1, 1], [2, -3, -2]]], "float32"))
    indices = Tensor(np.array([[[3, 0, 1], [2, 3, 0]], [[2, 3, 0], [1, 2, 3]]], "int64"))
    y = F.scatter(x, 0, indices, updates).numpy()
    actual = y
    _full_sync()  # It raises any error that waits in the queue.
    print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
    right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
    if not right:
        sys.exit(1)
sys.exit(0)

# GatherElements on megengine 1.13.0: wrong values in some calls only (flaky)
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

for _ in range(100):  # The fault comes and goes.
    expected = np.array([[[-7, 12, 13, 21, -7], [-1, 24, -16, 4, -1]], [[-8, -14, -23, -9, -8], [-20, -18, -22, 17, -20]], [[-19, -5, -15, 10, -19], [3, 11, 6, 2, 3]]])
    print("expected:", expected.tolist(), flush=True)
    x = Tensor(np.array([[[21, 13, 12, -7], [-1, 4, -16, 24]], [[-14, -8, -9, -23], [-22, -18, -20, 17]], [[10, -15, -5, -19], [3, 2, 6, 11]]], "float32"))
    indices = Tensor(np.array([[[3, 2, 1, 0, 3], [0, 3, 2, 1, 0]], [[1, 0, 3, 2, 1], [2, 1, 0, 3, 2]], [[3, 2, 1, 0, 3], [0, 3, 2, 1, 0]]], "int64"))
    y = F.gather(x, 2, indices).numpy()
    actual = y
    _full_sync()  # It raises any error that waits in the queue.
    print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
    right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
    if not right:
        sys.exit(1)
sys.exit(0)

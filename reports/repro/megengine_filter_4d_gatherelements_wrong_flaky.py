# GatherElements on megengine[filter=4d] 1.13.0: wrong values in some calls only (flaky)
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

for _ in range(100):  # The fault comes and goes.
    expected = np.array([[[1.4027674198150635, 1.4027674198150635], [-0.3011417090892792, -0.3011417090892792]], [[-0.9808868765830994, -0.9808868765830994], [-1.123303771018982, -1.123303771018982]], [[-1.7371097803115845, -1.7371097803115845], [-0.3240780532360077, -0.3240780532360077]]])
    print("expected:", expected.tolist(), flush=True)
    x = Tensor(np.array([[[1.4027674], [-0.3011417]], [[-0.9808869], [-1.1233038]], [[-1.7371098], [-0.32407805]]], "float32"))
    indices = Tensor(np.array([[[0, 0], [0, 0]], [[0, 0], [0, 0]], [[0, 0], [0, 0]]], "int64"))
    y = F.gather(x, 2, indices).numpy()
    actual = y
    _full_sync()  # It raises any error that waits in the queue.
    print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
    right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
    if not right:
        sys.exit(1)
sys.exit(0)

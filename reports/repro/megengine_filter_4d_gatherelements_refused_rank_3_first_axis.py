# GatherElements on megengine[filter=4d] 1.13.0: refused when rank == 3 and first_axis
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([[[7, 2, 9], [4, 11, 6]], [[1, 8, 3], [10, 5, 12]], [[7, 2, 9], [4, 11, 6]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]], "float32"))
indices = Tensor(np.array([[[1, 0, 1], [0, 1, 0]], [[0, 1, 0], [1, 0, 1]], [[1, 0, 1], [0, 1, 0]]], "int64"))
y = F.gather(x, 0, indices).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

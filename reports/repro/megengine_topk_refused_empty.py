# TopK on megengine 1.13.0: refused whenever empty
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.zeros((0, 1))
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.zeros((0, 1), "float32"))
y, at = (tensor.numpy() for tensor in F.topk(x, k=1, descending=True))
at = at.astype("int64")
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

# ReduceMax on megengine 1.13.0: wrong values when not finite and reduced_axes >= 1 and not many_terms
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([-np.inf])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([-np.inf], "float32"))
y = F.max(x, axis=0, keepdims=True).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

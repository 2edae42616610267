# Range on megengine 1.13.0: wrong shape whenever large_values
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([16777216, 16777217, 16777218, 16777219, 16777220])
print("expected:", expected.tolist(), flush=True)
y = F.arange(16777216, 16777221, 1, dtype='int32').numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

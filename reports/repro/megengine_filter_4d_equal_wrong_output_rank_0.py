# Equal on megengine[filter=4d] 1.13.0: wrong shape whenever output_rank == 0
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array(True)
print("expected:", expected.tolist(), flush=True)
x0 = Tensor(np.array(1, "float32"))
x1 = Tensor(np.array(1, "float32"))
y = F.equal(x0, x1).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

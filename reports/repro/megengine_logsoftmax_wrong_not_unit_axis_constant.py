# LogSoftmax on megengine 1.13.0: wrong values whenever not unit_axis and pattern == 'constant'
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[-0.6931471806, -0.6931471806]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[-2e+38, -2e+38]], "float32"))
y = F.logsoftmax(x, axis=-1).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0079, equal_nan=True)
sys.exit(0 if right else 1)

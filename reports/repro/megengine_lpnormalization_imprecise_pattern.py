# LpNormalization on megengine 1.13.0: imprecise on some inputs when pattern
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[1]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[8.5070587e+37]], "float32"))
y = F.normalize(x, ord=2, axis=0, eps=1.1754943508222875e-38).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-06, equal_nan=True)
sys.exit(0 if right else 1)

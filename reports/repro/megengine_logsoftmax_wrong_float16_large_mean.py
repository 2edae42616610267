# LogSoftmax on megengine 1.13.0: wrong values whenever dtype == 'float16' and pattern == 'large_mean'
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[-0.6931471806, -0.6931471806]])
atol = np.array([[0.52, 0.52]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[-2e+04, -2e+04]], "float16"))
y = F.logsoftmax(x, axis=1).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)

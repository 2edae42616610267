# LpNormalization on megengine 1.13.0: wrong values whenever dtype == 'float16' and zero_norm
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[0]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[0]], "float16"))
y = F.normalize(x, ord=2, axis=-1, eps=1.1754943508222875e-38).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.00013, equal_nan=True)
sys.exit(0 if right else 1)

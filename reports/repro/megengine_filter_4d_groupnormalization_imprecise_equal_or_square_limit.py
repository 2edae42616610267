# GroupNormalization on megengine[filter=4d] 1.13.0: imprecise on some inputs when pattern in ['equal', 'square_limit']
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[-1.270273805, -2.631528497]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[3.4907318e+12, 7.378697e+19]]], "float32"))
scale = Tensor(np.array([-0.68062735], "float32"))
b = Tensor(np.array([-1.9509012], "float32"))
x = x.reshape((1, 1, 2, 1))
y = F.group_norm(x, 1, True, scale, b, eps=1e-05).numpy()
y = y.reshape((1, 1, 2))
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.2e-06, equal_nan=True)
sys.exit(0 if right else 1)

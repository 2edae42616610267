# Exp on megengine[filter=4d] 1.13.0: wrong values whenever dtype == 'float32' and not finite and has_zero
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([[[[[1, 0], [np.nan, 0]], [[1, 1.670170079e-05], [1, 0]], [[np.nan, 3269017.372], [1, 4.139937719e-08]]]], [[[[6.144212353e-06, 0], [np.nan, 1]], [[0, 5.602796438e-09], [8103.083928, np.inf]], [[1, 7.389056099], [0.0009118819656, 0.04978706837]]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[[-0.0, -np.inf], [np.nan, -np.inf]], [[-0.0, -11], [-0.0, -np.inf]], [[np.nan, 15], [-0.0, -17]]]], [[[[-12, -np.inf], [np.nan, -0.0]], [[-np.inf, -19], [9, np.inf]], [[-0.0, 2], [-7, -3]]]]], "float32"))
y = F.exp(x).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.5, equal_nan=True)
sys.exit(0 if right else 1)

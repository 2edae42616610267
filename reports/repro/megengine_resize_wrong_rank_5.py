# Resize on megengine 1.13.0: wrong values when rank == 5
# Exits with 0 once this is fixed. Needs numpy and megengine.
import ctypes, sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('cpu0')
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

expected = np.array([[[[[-4.5]]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[[-1, -2], [-3, -4]], [[-5, -6], [-7, -8]]]]], "float32"))
y = F.vision.interpolate(x, size=(1, 1, 1), mode='trilinear').numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e-05, equal_nan=True)
sys.exit(0 if right else 1)

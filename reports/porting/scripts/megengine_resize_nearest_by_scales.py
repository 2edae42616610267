# Resize on megengine 1.13.0: Nearest, as most frameworks have it
# Exits with 0 if the result is right. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[7, 7, -3, -3, 15, 15, -23, -23], [7, 7, -3, -3, 15, 15, -23, -23], [5, 5, -6, -6, 2, 2, -16, -16], [5, 5, -6, -6, 2, 2, -16, -16], [22, 22, -14, -14, 20, 20, 19, 19], [22, 22, -14, -14, 20, 20, 19, 19]], [[24, 24, 11, 11, -8, -8, -10, -10], [24, 24, 11, 11, -8, -8, -10, -10], [9, 9, 21, 21, 1, 1, 4, 4], [9, 9, 21, 21, 1, 1, 4, 4], [17, 17, 13, 13, -18, -18, -12, -12], [17, 17, 13, 13, -18, -18, -12, -12]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[7, -3, 15, -23], [5, -6, 2, -16], [22, -14, 20, 19]], [[24, 11, -8, -10], [9, 21, 1, 4], [17, 13, -18, -12]]]], "float32"))
y = F.vision.interpolate(x, size=(6, 8), mode='nearest').numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

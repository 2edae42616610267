# Pad on megengine 1.13.0: A constant
# Exits with 0 if the result is right. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[7, 7, 31, -5, 38, -17, 7], [7, 7, -44, -41, 45, 42, 7], [7, 7, 4, 10, -34, -2, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]], [[7, 7, 19, 15, -33, -12, 7], [7, 7, 35, -11, 26, -27, 7], [7, 7, -1, 28, 30, 25, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]]], [[[7, 7, -21, 36, 48, 32, 7], [7, 7, -37, 6, -20, 9, 7], [7, 7, -29, -22, 46, 39, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]], [[7, 7, -24, -16, -7, 14, 7], [7, 7, 43, 40, 47, -13, 7], [7, 7, 3, 23, -8, -18, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[31, -5, 38, -17], [-44, -41, 45, 42], [4, 10, -34, -2]], [[19, 15, -33, -12], [35, -11, 26, -27], [-1, 28, 30, 25]]], [[[-21, 36, 48, 32], [-37, 6, -20, 9], [-29, -22, 46, 39]], [[-24, -16, -7, 14], [43, 40, 47, -13], [3, 23, -8, -18]]]], "float32"))
y = F.nn.pad(x, pad_width=((0, 0), (0, 0), (0, 2), (2, 1)), constant_value=7.0).numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

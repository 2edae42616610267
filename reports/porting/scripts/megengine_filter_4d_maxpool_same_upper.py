# MaxPool on megengine[filter=4d] 1.13.0: SAME_UPPER
# Exits with 0 if the result is right. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[67, 83, 75, 75], [76, 83, 81, 81], [76, 76, 59, 39]], [[57, 84, 74, 74], [57, 84, 74, 79], [33, 61, 68, 79]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[67, 27, -44, 46, 51, -34, -20], [65, -11, 53, -63, -69, 9, 70], [-72, 38, 83, 43, 1, 75, -32], [54, 35, -60, -28, -37, 81, 24], [-29, 76, 71, -73, -77, -56, -15], [-36, 40, -52, 59, -55, -45, 39]], [[-12, -66, 31, -8, -18, 62, 14], [-58, 16, -42, 2, 64, -26, 6], [-22, 57, 84, -7, -25, 74, 10], [-13, 5, 41, 47, -21, -49, -3], [-82, -80, 23, 61, 68, -78, 79], [33, 19, 17, 48, -50, -4, -30]]]], "float32"))
x = F.nn.pad(x, pad_width=((0, 0), (0, 0), (0, 1), (1, 1)), constant_value=float("-inf"))
y = F.max_pool2d(x, kernel_size=(3, 3), stride=(2, 2)).numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

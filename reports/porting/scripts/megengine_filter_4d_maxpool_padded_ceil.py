# MaxPool on megengine[filter=4d] 1.13.0: Pads and ceil_mode
# Exits with 0 if the result is right. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[35, 46, 51, 43], [77, 46, 80, 65], [77, 82, 82, 55], [-16, 20, 20, -18]], [[45, 56, 69, 69], [62, 56, 74, 74], [62, 72, 79, 81], [-44, 31, 79, 81]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[13, -36, 11, -64, -27, -73, -14], [-67, 35, 46, -50, 51, -70, 43], [25, 40, 21, 28, 80, 65, -6], [77, -33, -41, -48, -71, -59, 30], [2, 9, 39, 82, -84, 55, -60], [-22, -16, -37, 20, -52, -18, -76]], [[-49, 34, -68, -63, 61, 69, -26], [45, 32, 56, -5, 47, -57, -42], [-58, 10, 53, -75, 17, 74, -3], [62, -8, -12, -23, -19, -7, 15], [4, 1, -83, 72, -24, 54, 38], [-66, -44, 31, 29, 79, 78, 81]]]], "float32"))
x = F.nn.pad(x, pad_width=((0, 0), (0, 0), (1, 2), (1, 1)), constant_value=float("-inf"))
y = F.max_pool2d(x, kernel_size=(3, 3), stride=(2, 2)).numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)

# Resize on megengine[filter=4d] 1.13.0: Linear with half_pixel
# Exits with 0 if the result is right. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[-5, -1.75, 4.75, 9, 11, 12, 12, 12], [-4, -1.625, 3.125, 5.625, 5.875, 7.5625, 10.6875, 12.25], [-2, -1.375, -0.125, -1.125, -4.375, -1.3125, 8.0625, 12.75], [-2.25, -2.125, -1.875, -3, -5.5, -2.8125, 5.0625, 9], [-4.75, -3.875, -2.125, 0, 2.5, 3.0625, 1.6875, 1], [-6, -4.75, -2.25, 1.5, 6.5, 6, 0, -3]], [[3, 4.75, 8.25, 3.75, -8.75, -14.5, -13.5, -13], [4.5, 4.375, 4.125, -0.1875, -8.5625, -11.3125, -8.4375, -7], [7.5, 3.625, -4.125, -8.0625, -8.1875, -4.9375, 1.6875, 5], [7.5, 2.9375, -6.1875, -8.5625, -4.1875, 0.0625, 4.1875, 6.25], [4.5, 2.3125, -2.0625, -1.6875, 3.4375, 3.6875, -0.9375, -3.25], [3, 2, 0, 1.75, 7.25, 5.5, -3.5, -8]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[-5, 8, 12, 12], [-1, -2, -12, 13], [-6, -1, 9, -3]], [[3, 10, -15, -13], [9, -14, -6, 11], [3, -1, 10, -8]]]], "float32"))
y = F.vision.interpolate(x, size=(6, 8), mode='bilinear').numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.1e-05, equal_nan=True)
sys.exit(0 if right else 1)

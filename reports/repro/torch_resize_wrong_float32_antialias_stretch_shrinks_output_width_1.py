# Resize on torch 2.13.0+cpu: wrong values where the number of output cells along the last resized axis is 1, when dtype == 'float32' and antialias and keep_aspect_ratio_policy == 'stretch' and shrinks
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([[5.357142857], [11.64285714]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]], "float32"))
x = x[None, None]
y = F.interpolate(x, scale_factor=(0.5, 0.25), mode='bilinear', align_corners=False, antialias=True)
y = y[0, 0]
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.1e-05, equal_nan=True)
sys.exit(0 if right else 1)

# LpPool on torch[layout=nhwc] 2.13.0+cpu: wrong values whenever last_window_overhangs
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([[[2.236067977, 3]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[1, 2, 3]]], "float32"))
y = F.lp_pool1d(x, kernel_size=2, stride=2, ceil_mode=True, norm_type=2)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-06, equal_nan=True)
sys.exit(0 if right else 1)

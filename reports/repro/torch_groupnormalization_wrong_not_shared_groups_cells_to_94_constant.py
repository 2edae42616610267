# GroupNormalization on torch 2.13.0+cpu: wrong values with at most 94 cells in each plane, when not shared_groups and pattern == 'constant'
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([[1.758006454], [1.758006454]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[3.1e+09], [3.4875e+09]], "float32"))
weight = torch.tensor(np.array([1.5819122], "float32"))
bias = torch.tensor(np.array([1.7580065], "float32"))
y = F.group_norm(x, 1, weight=weight, bias=bias, eps=9.999999747378752e-06)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.3, equal_nan=True)
sys.exit(0 if right else 1)

# GlobalLpPool on torch 2.13.0+cpu: imprecise on some inputs when pattern
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([[[3.490731786e+12]], [[7.37869719e+19]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[-3.4907318e+12]], [[7.378697e+19]]], "float32"))
y = F.lp_pool1d(x, kernel_size=1, stride=1, norm_type=2)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e+14, equal_nan=True)
sys.exit(0 if right else 1)

# BatchNormalization on torch[layout=nhwc] 2.13.0+cpu: wrong values on some inputs when pattern == 'constant'
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([-0.7109276652, -0.7109276652])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([3.1e+09, 3.1e+09], "float32"))
mean = torch.tensor(np.array([1.35948], "float32"))
var = torch.tensor(np.array([1.6639383], "float32"))
weight = torch.tensor(np.array([-0.669049], "float32"))
bias = torch.tensor(np.array([-0.71092767], "float32"))
var = var * (2 / 1)
y = F.batch_norm(x[:, None], mean, var, weight=weight, bias=bias, training=True, momentum=0.10000002384185791, eps=9.999999747378752e-06)[:, 0]
var = var * (1 / 2)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.4, equal_nan=True)
sys.exit(0 if right else 1)

# BatchNormalization on torch[layout=nhwc] 2.13.0+cpu: imprecise whenever dtype == 'float32' and pattern == 'square_limit'
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([3.51851666, -0.2199517488])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([-3.4907318e+12, -7.378697e+19], "float32"))
mean = torch.tensor(np.array([0.5012794], "float32"))
var = torch.tensor(np.array([0.8083916], "float32"))
weight = torch.tensor(np.array([1.8692342], "float32"))
bias = torch.tensor(np.array([1.6492825], "float32"))
var = var * (2 / 1)
y = F.batch_norm(x[:, None], mean, var, weight=weight, bias=bias, training=True, momentum=0.10000002384185791, eps=9.999999747378752e-06)[:, 0]
var = var * (1 / 2)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1e-05, equal_nan=True)
sys.exit(0 if right else 1)

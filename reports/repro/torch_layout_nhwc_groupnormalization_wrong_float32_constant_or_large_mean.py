# GroupNormalization on torch[layout=nhwc] 2.13.0+cpu: wrong values on some inputs when dtype == 'float32' and pattern in ['constant', 'large_mean']
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([[[[-1.074724955, -0.2334680987]], [[-0.5030714465, -0.2352722191]]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[[20000.482, 19999.697]], [[20001.273, 20001.559]]]], "float32"))
weight = torch.tensor(np.array([-0.77775574, 0.681706], "float32"))
bias = torch.tensor(np.array([-1.364561, -0.99189675], "float32"))
x = x.contiguous(memory_format=torch.channels_last)
y = F.group_norm(x, 1, weight=weight, bias=bias, eps=9.999999747378752e-06)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.035, equal_nan=True)
sys.exit(0 if right else 1)

# LpNormalization on torch 2.13.0+cpu: imprecise on some inputs when pattern
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([[0.242535625], [-0.9701425001]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[8.5070587e+37], [-3.4028235e+38]], "float32"))
y = F.normalize(x, eps=torch.finfo(x.dtype).tiny * torch.finfo(x.dtype).eps, p=2, dim=0)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-06, equal_nan=True)
sys.exit(0 if right else 1)

# NegativeLogLikelihoodLoss on torch 2.13.0+cpu: wrong values on some inputs when dtype == 'float16' and reduction == 'mean' and pattern
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array(20000)
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[-2e+04, -2e+04]], [[-2e+04, -2e+04]]], "float16"))
target = torch.tensor(np.array([[0, 0], [0, 0]], "int64"))
y = F.nll_loss(x, target)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=4e+02, equal_nan=True)
sys.exit(0 if right else 1)

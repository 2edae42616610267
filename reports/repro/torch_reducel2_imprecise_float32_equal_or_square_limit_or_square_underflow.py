# ReduceL2 on torch 2.13.0+cpu: imprecise on some inputs when dtype == 'float32' and pattern in ['equal', 'square_limit', 'square_underflow']
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[7.37869719e+19]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[3.4907318e+12, -7.378697e+19]], "float32"))
y = torch.linalg.vector_norm(x, ord=2, dim=(0, 1), keepdim=True)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.2e+13, equal_nan=True)
sys.exit(0 if right else 1)

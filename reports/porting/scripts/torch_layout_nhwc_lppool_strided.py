# LpPool on torch[layout=nhwc] 2.13.0+cpu: The 2-norm
# Exits with 0 if the result is right. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(1)

expected = np.array([[[[5.744562647, 6.244997998, 5.656854249], [6.480740698, 6.8556546, 6]], [[6.403124237, 5.567764363, 6.708203932], [6.480740698, 7.071067812, 7.483314774]]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[[-1, 1, 1, -1, -1, -2, -1], [3, -3, 1, 2, -2, 2, -2], [1, 1, 3, -3, -3, -1, 2], [2, -2, -1, 2, -1, -3, -3], [-2, 3, 3, 2, 1, -1, 1], [-3, -3, -2, 2, -1, 2, 2]], [[1, -1, 1, 3, -1, 3, 1], [3, -3, 1, -1, 2, -3, 2], [3, 3, 1, 2, 3, -2, 2], [2, 1, 1, 3, -3, 2, 2], [-3, -2, -2, -3, 2, -3, -3], [3, -1, 1, -3, 2, -3, 1]]]], "float32"))
x = x.contiguous(memory_format=torch.channels_last)
y = F.lp_pool2d(x, kernel_size=(3, 3), stride=(2, 2), norm_type=2)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.6e-06, equal_nan=True)
sys.exit(0 if right else 1)

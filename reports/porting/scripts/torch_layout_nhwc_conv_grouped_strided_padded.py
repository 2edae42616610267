# Conv on torch[layout=nhwc] 2.13.0+cpu: Groups, strides, pads and a bias
# Exits with 0 if the result is right. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(1)

expected = np.array([[[[23, -7, -10, 18], [-4, -13, 4, 7], [-6, 25, -16, -8]], [[-14, 37, -4, 6], [24, -30, 2, 31], [4, -16, 2, 6]], [[-9, 4, -4, 11], [4, -23, 15, 13], [22, 10, -21, -5]], [[2, 12, 3, -14], [2, 3, -3, -2], [5, -5, -23, 0]], [[10, -7, -5, -3], [-5, 10, 31, -26], [4, 42, 6, 24]], [[14, -12, 16, -8], [7, -25, 23, 41], [-35, 21, -27, 28]]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[[-3, -3, -3, -1, 1, 3, 2], [-3, -3, -1, 2, 1, -2, -3], [2, -3, 1, -3, 2, 2, 3], [-3, -3, 3, -2, 2, -1, -3], [3, 1, -2, 2, -2, -2, -1], [-3, -2, -2, 1, 2, 2, 3]], [[-1, -2, 1, 3, 1, 1, 3], [3, 2, -2, 2, 3, -1, -2], [1, 1, 2, 1, 2, -2, 2], [-3, 3, 3, -1, -3, 3, -3], [-1, 2, 1, -3, 3, -3, -3], [2, 2, 2, 2, 3, 2, -2]], [[3, -2, -2, 1, 3, 2, 1], [-3, -3, 2, -3, 3, 2, -1], [-3, 2, 1, 2, -1, -2, 1], [3, -1, -1, 2, 3, -3, -1], [1, 3, -1, -2, -3, 1, 3], [-3, 1, 2, -1, -3, 2, 1]], [[-2, 1, -2, 1, 3, 2, 1], [1, -3, -2, 3, 2, -3, -3], [2, -3, -3, 3, 2, -3, 3], [1, -1, -3, 3, -3, -1, -2], [-1, -2, 2, -1, -2, -2, 1], [3, 2, 1, 3, -1, 1, 1]]]], "float32"))
w = torch.tensor(np.array([[[[-1, -1, 3], [3, -3, 2], [-3, -2, -3]], [[1, -2, -2], [3, -1, -3], [-1, -2, 3]]], [[[3, -3, -1], [-2, -2, 2], [2, -3, 3]], [[-3, 2, 2], [-3, 3, 1], [3, -3, -1]]], [[[1, 3, -3], [1, 3, 2], [-2, -2, -1]], [[1, -2, -3], [-1, -2, 2], [1, -1, 2]]], [[[-1, 2, 1], [-2, 1, 2], [-1, 3, -2]], [[-3, 2, 3], [-1, -2, -3], [-1, 1, -2]]], [[[-3, 1, -2], [2, 1, -2], [2, 1, -3]], [[1, -3, 3], [2, -1, -2], [3, 2, 2]]], [[[-3, -3, 3], [-1, 3, -3], [-3, 1, -2]], [[-1, -3, -2], [-3, 3, -3], [1, -2, -3]]]], "float32"))
b = torch.tensor(np.array([-2, 2, -2, -2, 1, -2], "float32"))
x = x.contiguous(memory_format=torch.channels_last)
w = w.contiguous(memory_format=torch.channels_last)
y = F.conv2d(x, w, b, stride=(2, 2), padding=(1, 1), groups=2)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0001, equal_nan=True)
sys.exit(0 if right else 1)

# QLinearConv on torch[layout=nhwc] 2.13.0+cpu: uint8 with zero points, and an int8 filter
# Exits with 0 if the result is right. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(1)

expected = np.array([[[[116, 115, 115, 115, 115, 115, 114], [115, 115, 114, 115, 114, 114, 113], [116, 115, 115, 114, 115, 115, 113], [116, 115, 115, 115, 114, 115, 113], [116, 115, 115, 115, 115, 115, 113], [114, 113, 113, 113, 113, 113, 113]], [[127, 125, 125, 125, 125, 125, 124], [127, 126, 126, 126, 126, 126, 125], [127, 126, 126, 126, 126, 126, 125], [127, 126, 126, 126, 126, 126, 125], [127, 126, 126, 126, 126, 126, 125], [127, 126, 126, 126, 126, 126, 126]]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[[2, 2, 3, 3, 3, 1, 2], [3, 2, 1, 1, 1, 2, 1], [3, 3, 1, 3, 2, 1, 3], [3, 3, 3, 3, 3, 2, 2], [2, 2, 2, 2, 1, 3, 2], [3, 2, 1, 1, 2, 1, 1]], [[2, 1, 3, 1, 2, 3, 2], [1, 1, 3, 2, 3, 3, 2], [3, 2, 1, 2, 3, 1, 3], [2, 1, 1, 1, 3, 2, 1], [1, 1, 3, 3, 1, 2, 2], [2, 1, 2, 2, 2, 2, 2]], [[1, 3, 1, 3, 2, 3, 3], [1, 3, 1, 2, 2, 2, 3], [1, 3, 2, 2, 2, 1, 3], [1, 3, 1, 1, 3, 1, 1], [2, 3, 2, 3, 3, 3, 3], [3, 2, 1, 1, 1, 2, 2]]]], "uint8"))
w = torch.tensor(np.array([[[[-2, 3, 1], [3, -2, -1], [-2, 3, -3]], [[3, -2, 1], [1, -1, -3], [-2, -2, -2]], [[-1, 3, -3], [3, 1, 3], [3, -2, -1]]], [[[3, -1, -2], [2, 3, -2], [-3, 2, -3]], [[-2, -1, 1], [3, -3, 1], [2, 3, -1]], [[-2, -1, 1], [3, 3, 2], [3, -3, -2]]]], "int8"))
b = torch.tensor(np.array([-2304, 2049], "int32"))
x = x.contiguous(memory_format=torch.channels_last)
x = torch._make_per_tensor_quantized_tensor(x, scale=0.4000000059604645, zero_point=59)
w = torch._make_per_tensor_quantized_tensor(w, scale=0.30000001192092896, zero_point=0)
b = (b.double() * torch.tensor((0.120000006556511,), dtype=torch.float64)).float()
y = torch.ao.nn.quantized.functional.conv2d(x, w, b, padding=(1, 1), scale=41.599998474121094, zero_point=121).int_repr()
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

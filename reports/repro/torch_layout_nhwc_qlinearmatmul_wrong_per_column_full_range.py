# QLinearMatMul on torch[layout=nhwc] 2.13.0+cpu: wrong values on some inputs when per_column and full_range
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[10, 127, -17, -27, 67]])
print("expected:", expected.tolist(), flush=True)
a = torch.tensor(np.array([[-24, 77, 110, 94, 87, -120]], "int8"))
b = torch.tensor(np.array([[-57, 86, 62, 6, 49], [1, -29, -62, 36, -79], [111, 107, -64, 103, 34], [42, -33, 62, -128, 75], [-119, 87, -4, -94, -84], [34, -43, -45, -21, -78]], "int8"))
a = (a.to(torch.int16) + 128).to(torch.uint8)
a = torch._make_per_tensor_quantized_tensor(a, scale=0.019999999552965164, zero_point=128)
b = b.T.contiguous()
b = torch._make_per_channel_quantized_tensor(b, torch.tensor((0.029999999329447746, 0.05000000074505806, 0.019999999552965164, 0.029999999329447746, 0.05000000074505806), dtype=torch.float64), torch.tensor((3, 1, -1, -3, -5)), axis=0)
y = torch.ao.nn.quantized.functional.linear(a, b, scale=0.09000000357627869, zero_point=121).int_repr()
y = (y.to(torch.int16) + -128).to(torch.int8)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

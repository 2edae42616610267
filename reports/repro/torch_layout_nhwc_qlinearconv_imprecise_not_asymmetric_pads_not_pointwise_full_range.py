# QLinearConv on torch[layout=nhwc] 2.13.0+cpu: imprecise on some inputs when not asymmetric_pads and not pointwise and full_range
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[[[[107]], [[-57]], [[-59]], [[67]], [[-91]]]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[[[-39], [-114], [-58]], [[83], [-55], [101]], [[-98], [8], [77]], [[78], [40], [2]], [[92], [42], [87]], [[-41], [-83], [-116]], [[-105], [59], [-124]], [[-20], [69], [125]], [[-78], [38], [84]], [[52], [12], [-48]]]]], "int8"))
w = torch.tensor(np.array([[[[[228], [223], [193]], [[24], [96], [71]], [[210], [234], [126]], [[62], [82], [182]]]]], "uint8"))
x = (x.to(torch.int16) + 128).to(torch.uint8)
w = (w.to(torch.int16) + -128).to(torch.int8)
x = x.contiguous(memory_format=torch.channels_last_3d)
x = torch._make_per_tensor_quantized_tensor(x, scale=0.4000000059604645, zero_point=123)
w = torch._make_per_tensor_quantized_tensor(w, scale=0.15000000596046448, zero_point=-128)
b = None
y = torch.ao.nn.quantized.functional.conv3d(x, w, b, stride=(1, 3, 2), padding=(2, 1, 0), dilation=(3, 1, 1), scale=25.600000381469727, zero_point=128).int_repr()
y = (y.to(torch.int16) + -128).to(torch.int8)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

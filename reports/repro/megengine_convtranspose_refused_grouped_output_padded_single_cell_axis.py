# ConvTranspose on megengine 1.13.0: refused whenever grouped and output_padded and single_cell_axis
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'same_output_padding=absorbed': (np.array([[[[[5, 0]]], [[[22, 0]]]]]), 1.4e-05),
    'same_output_padding=added, same_shortfall=at_end': (np.array([[[[[5, 0, 0]]], [[[22, 0, 0]]]]]), 1.4e-05),
    'same_output_padding=added, same_shortfall=split_toward_zero': (np.array([[[[[0, 5, 0]]], [[[0, 22, 0]]]]]), 1.4e-05),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = Tensor(np.array([[[[[1]]], [[[2]]]]], "float32"))
w = Tensor(np.array([[[[[1], [2], [3]], [[4], [5], [6]]]], [[[[7], [8], [9]], [[10], [11], [12]]]]], "float32"))
w = w.reshape(2, 1, 1, 2, 3, 1)
y = F.conv_transpose3d(x, w, stride=(1, 1, 2), padding=(0, 1, 0), dilation=(1, 1, 1), groups=2, output_padding=(0, 0, 1)).numpy()
y = y[:, :, 1:, :, :]
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)

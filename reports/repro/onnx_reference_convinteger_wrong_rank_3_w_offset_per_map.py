# ConvInteger on onnx-reference 1.24.0: wrong values whenever rank == 3 and w_offset_per_map
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

x = np.array([[[[[1]], [[2]], [[3]], [[4]]], [[[5]], [[6]], [[7]], [[8]]], [[[9]], [[10]], [[11]], [[12]]], [[[13]], [[14]], [[15]], [[16]]], [[[17]], [[18]], [[19]], [[20]]], [[[21]], [[22]], [[23]], [[24]]], [[[25]], [[26]], [[27]], [[28]]], [[[29]], [[30]], [[31]], [[32]]]]], "uint8")
w = np.array([[[[[1]]], [[[2]]], [[[3]]], [[[4]]], [[[5]]], [[[6]]], [[[7]]], [[[8]]]], [[[[9]]], [[[10]]], [[[11]]], [[[12]]], [[[13]]], [[[14]]], [[[15]]], [[[16]]]], [[[[17]]], [[[18]]], [[[19]]], [[[20]]], [[[21]]], [[[22]]], [[[23]]], [[[24]]]], [[[[25]]], [[[26]]], [[[27]]], [[[28]]], [[[29]]], [[[30]]], [[[31]]], [[[32]]]], [[[[33]]], [[[34]]], [[[35]]], [[[36]]], [[[37]]], [[[38]]], [[[39]]], [[[40]]]], [[[[41]]], [[[42]]], [[[43]]], [[[44]]], [[[45]]], [[[46]]], [[[47]]], [[[48]]]], [[[[49]]], [[[50]]], [[[51]]], [[[52]]], [[[53]]], [[[54]]], [[[55]]], [[[56]]]], [[[[57]]], [[[58]]], [[[59]]], [[[60]]], [[[61]]], [[[62]]], [[[63]]], [[[64]]]]], "int8")
w_zero_point = np.array([-4, -1, 2, 5, 8, -4, -1, 2], "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,8,4,1,1] x) => (int32[?,?,?,?,?] y) { y = ConvInteger(x, w, , w_zero_point) }')
model.graph.initializer.extend([from_array(w, "w"), from_array(w_zero_point, "w_zero_point")])
expected = np.array([[[[[1188]], [[1256]], [[1324]], [[1392]]], [[[1788]], [[1896]], [[2004]], [[2112]]], [[[2388]], [[2536]], [[2684]], [[2832]]], [[[2988]], [[3176]], [[3364]], [[3552]]], [[[3588]], [[3816]], [[4044]], [[4272]]], [[[5988]], [[6376]], [[6764]], [[7152]]], [[[6588]], [[7016]], [[7444]], [[7872]]], [[[7188]], [[7656]], [[8124]], [[8592]]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"x": x})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)

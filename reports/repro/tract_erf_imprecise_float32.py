# Erf on tract 0.23.9: imprecise on some inputs when dtype == 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

input = np.array([0.7167179, -1.0776016, 0.435872, 1.1892895, -0.321562, 0.35283548, -0.9885725, -1.4072746, -0.5490605, 1.6585239, 0.2570467, -1.9750085, -1.7254721, 0.32192698, -1.2029809, 1.5815623], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[16] input) => (float[?] output) { output = Erf(input) }')
expected = np.array([0.6892226059740079, -0.8724809790016318, 0.4623800551808188, 0.9074135652857661, -0.3507161691487569, 0.3822098486053954, -0.837902729555153, -0.9534296415380821, -0.5625395917129438, 0.9809987790894105, 0.28378272435281515, -0.994779183326212, -0.9853202999397803, 0.35108751359042756, -0.9111080523822255, 0.9746918763351511])
atol = np.array([8.631638173998972e-07, 9.382532392060826e-07, 7.45802994232746e-07, 9.484107071645396e-07, 6.830768963941796e-07, 7.009944994174089e-07, 9.2642389095802e-07, 9.575929308956797e-07, 7.997105291900565e-07, 9.588657196792964e-07, 6.445207870829237e-07, 9.565588646927096e-07, 9.584958727168091e-07, 6.832890698103589e-07, 9.493526136363126e-07, 9.59045950724321e-07])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)

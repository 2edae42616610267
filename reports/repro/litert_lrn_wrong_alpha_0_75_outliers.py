# LRN on litert 2.4.1: wrong values on some inputs when alpha == 0.75 and pattern == 'outliers'
# Exits with 0 once this is fixed. Needs numpy and ai-edge-litert.
import sys
import numpy as np
import flatbuffers
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

def write_model(find, identifier, operator, inputs, shape, options=None, quantization=None, fed=(0,), dtype=None, more=(), version=1, **fields):
    """A model of one operator, whose inputs are constants but for the numbers in `fed`."""
    def table(kind, **values):
        made = find(kind + 'T')()
        vars(made).update(values)
        return made
    first = (shape, dtype or inputs[fed[0]].dtype.name)
    ports = [*((a.shape, a.dtype.name) for a in inputs), first, *more]
    plain = [([1.0], [0], 0) if kind in ('int8', 'uint8', 'int16') else None for _, kind in ports]
    steps = {n: table('QuantizationParameters', scale=q[0], zeroPoint=q[1], quantizedDimension=q[2]) for n, q in enumerate(plain if quantization is None else quantization) if q}
    numbers, outputs = (list(range(len(inputs))), list(range(len(inputs), len(ports))))
    tensors = [table('Tensor', name=f't{n}', shape=list(map(abs, sizes)), shapeSignature=list(sizes) if -1 in sizes else None, type=getattr(find('TensorType'), kind.upper()), buffer=0 if n in (*fed, *outputs) else n + 1, quantization=steps.get(n)) for n, (sizes, kind) in enumerate(ports)]
    buffers = [table('Buffer'), *(table('Buffer', data=np.frombuffer(a.tobytes(), 'uint8')) for a in inputs)]
    names = {'SAME': 0, 'VALID': 1, 'REFLECT': 0, 'INT64': 4}
    node = table('Operator', inputs=numbers, outputs=outputs)
    if options:
        node.builtinOptionsType = getattr(find('BuiltinOptions'), options)
        node.builtinOptions = table(options, **{k: names.get(v, v) for k, v in fields.items()})
    graph = table('SubGraph', tensors=tensors, inputs=list(fed), outputs=outputs, operators=[node])
    code = getattr(find('BuiltinOperator'), operator)
    short = min(code, 127)
    codes = [table('OperatorCode', builtinCode=code, deprecatedBuiltinCode=short, version=version)]
    model = table('Model', version=3, operatorCodes=codes, subgraphs=[graph], buffers=buffers)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), identifier)
    return bytes(builder.Output())

earlier_models, models = [], []
def run(operator, inputs, *rest, fed=(0,), more=(), **named):
    if earlier_models:
        interpreter = earlier_models.pop(0)
        for n in fed:
            interpreter.resize_tensor_input(n, inputs[n].shape)
    else:
        model = write_model(lambda name: getattr(schema, name), b"TFL3", operator, inputs, *rest, fed=fed, more=more, **named)
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=OpResolverType.AUTO, num_threads=2)
    models.append(interpreter)
    interpreter.allocate_tensors()
    for n in fed:
        interpreter.set_tensor(n, np.array(inputs[n], order="C"))
    interpreter.invoke()
    outputs = [interpreter.get_tensor(len(inputs) + n) for n in range(1 + len(more))]
    return outputs if more else outputs[0]

expected = np.array([[[[0.4098947447, 0.4067195206, 0.8644440294], [0.01999845803, 1.088213265, 0.6843882646]], [[-0.965257782, 0.8720077136, 0.8536265337], [5.343745424e-07, -0.4627913459, -0.3565687291]], [[-0.3890859575, -0.3929620298, -3.344638696e-07], [-0.8476949819, 0.8677881068, 0.5521810817]], [[-0.8384617781, -1.192180193e-06, 0.01999898136], [-0.7288702696, -0.1580148463, 1.566050176e-06]], [[-1.943516741e-06, 0.01999825778, -5.49259838e-07], [-0.7298006454, 1.88905588e-06, 0.01999860146]], [[0.01999889921, 1.185207081e-06, -1.055691241], [-0.8174864422, 0.01999832707, 4.132188058e-07]]], [[[1.053259102, 0.01999853023, -0.6720539576], [0.8341048469, 0.7634386412, 0.01999823822]], [[0.4517356526, 1.196376955e-06, 0.890596808], [0.7860524197, -0.6511038391, -1.930827774e-06]], [[-1.522094938e-06, -0.3565459205, -0.6055818098], [0.7612243775, 4.953967197e-07, -0.8071335422]], [[0.01999840997, -0.9505453738, 0.339064848], [-5.071030926e-07, 0.0199990047, 0.4114284154]], [[1.939130704e-06, 0.4959191703, -1.383042323e-06], [0.01999855362, 1.612559862e-06, 0.275431626]], [[0.7615337747, 1.015964707, 0.01999866397], [-1.519580643e-06, 0.8531992104, -0.9741970274]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[0.60221696, 0.53100973, 1.6101526], [20003.084, 1.9332422, 0.788719]], [[-1.522571, 1.1940873, 1.6045378], [0.53449816, -0.93220365, -0.45929748]], [[-0.81472856, -0.61210155, -0.33451498], [-1.8553758, 1.2526723, 0.8792446]], [[-1.9322513, -1.1924918, 20002.037], [-1.9076144, -0.29576576, 1.5663787]], [[-1.9438376, 20003.484, -0.54934376], [-1.8291351, 1.88953, 20002.797]], [[20002.201, 1.1855168, -1.5610898], [-1.6227558, 20003.346, 0.4133055]]], [[[1.7616967, 20002.94, -1.1189946], [1.7813649, 1.0100776, 20003.523]], [[0.9155688, 1.1966407, 1.6253474], [1.9564878, -0.8886097, -1.9313381]], [[-1.522458, -0.6191, -1.0134566], [1.5784323, 0.49547067, -1.7534326]], [[20003.18, -1.5914947, 0.52797675], [-0.5072131, 20001.99, 0.67059743]], [[1.9395932, 1.0180125, -1.3833195], [20002.893, 1.6128006, 0.3853659]], [[1.5234809, 1.6930351, 20002.672], [-1.5199103, 1.5802525, -1.2889093]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('LOCAL_RESPONSE_NORMALIZATION', [x], (2, 2, 3, 6), 'LocalResponseNormalizationOptions', radius=1, alpha=0.25, bias=1.0, beta=0.75)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.8, equal_nan=True)
sys.exit(0 if right else 1)

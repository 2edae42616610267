# tico 0.3.0: legalize-dynamic-fully-connected with eliminate-identity-ops changes the signature: the outputs ['y'] became ['y/batch_matmul']
# Exits with 0 once this is fixed. Needs tico, numpy and circle-schema, with onert.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from circle_schema import circle
from pathlib import Path
from typing import Any
import base64
import contextlib
import functools
import importlib
import importlib.util
import io
import tempfile

def command_line():
    """tico/__init__.py loads PyTorch, which the Circle passes do not use, so it is not run."""
    if 'tico' not in sys.modules and (package := importlib.util.find_spec('tico')):
        sys.modules['tico'] = importlib.util.module_from_spec(package)
    return importlib.import_module('tico.circle.cli.main')

def optimize(model, passes):
    if not passes:
        return model
    chosen = ['--preset', 'o1'] if passes == ['o1'] else ['--passes', ','.join(passes)]
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()) as said:
        source, target = (Path(folder, 'in.circle'), Path(folder, 'out.circle'))
        source.write_bytes(model)
        if command_line().main(['optimize', str(source), *chosen, '-o', str(target)]):
            raise RuntimeError(said.getvalue())
        return target.read_bytes()

@functools.cache
def names_in(enumeration):
    members = vars(getattr(getattr(circle, enumeration), enumeration))
    return {value: name for name, value in members.items() if isinstance(value, int)}

def tensor_types(graph, numbers):
    """By name. Where tensors share one, the later ones get their number too."""
    found: dict[str, Any] = {}
    for number in numbers:
        tensor = graph.tensors[number]
        name = (tensor.name or b'').decode(errors='replace')
        shape = [] if tensor.shape is None else [int(size) for size in tensor.shape]
        kind = (names_in('TensorType')[tensor.type].lower(), shape)
        found[f'{name}#{number}' if name in found else name] = kind
    return found

@functools.lru_cache(maxsize=4)
def unpacked(model):
    """Callers share the result, so one that changes it makes a copy."""
    if model[4:8] != b'CIR0':
        raise ValueError('it is no Circle model')
    return circle.Model.ModelT.InitFromPackedBuf(model, 0)

def signature(model):
    graph = unpacked(model).subgraphs[0]
    inputs = () if graph.inputs is None else graph.inputs
    return {'inputs': tensor_types(graph, inputs), 'outputs': tensor_types(graph, graph.outputs)}

def contradict(first, second):
    if first[0] and second[0] and (first[0] != second[0]):
        return True
    if first[1] is None or second[1] is None:
        return False
    sizes = zip(first[1], second[1], strict=False)
    differ = any((a != b for a, b in sizes if isinstance(a, int) and isinstance(b, int)))
    return differ or len(first[1]) != len(second[1])

def shown(kind):
    dtype, shape = kind
    sizes = ['...'] if shape is None else ['?' if n is None else str(n) for n in shape]
    return f"{dtype or 'tensor'}[{','.join(sizes)}]"

def signature_changes(before, after):
    """An output's size may become known. An input must take whatever it took."""
    changes = []
    for side in ('inputs', 'outputs'):
        if list(before[side]) != list(after[side]):
            changes.append(f'the {side} {list(before[side])} became {list(after[side])}')
            continue
        for name, old in before[side].items():
            new = after[side][name]
            fixed = [[isinstance(n, int) for n in kind[1] or ()] for kind in (old, new)]
            if contradict(old, new) or (side == 'inputs' and fixed[0] != fixed[1]):
                changes.append(f"'{name}' was {shown(old)} and is {shown(new)}")
    return changes

model = base64.b64decode(
    "GAAAAENJUjAAAA4AEAAAAAwACAAAAAQADgAAAAwAAABoAAAAxAIAAAQAAABYAAAAQAAAACAAAAAEAAAA0v///wQAAAAMAAAAAAAAAAAAAAAAAAAA6v///wQA"
    "AAAIAAAAAQAAAAAAAAAAAAYACAAEAAYAAAAEAAAACAAAAAEAAAAAAAAAHP///wEAAAAUAAAAAAAOABgAFAAQAAwACAAEAA4AAAAUAAAAHAAAANgAAADcAAAA"
    "5AAAAAQAAABtYWluAAAAAAMAAACMAAAAWAAAABQAAAAAAA4AGAAUABAADAALAAQADgAAABQAAAAAAAAIEAAAABQAAAABAAAAlP///wEAAAAHAAAAAwAAAAMA"
    "AAAFAAAABgAAAAAACgAMAAAACAAEAAoAAAAIAAAADAAAAAEAAAAFAAAAAgAAAAEAAAAEAAAAAAAOABQAAAAQAAwACwAEAA4AAAAUAAAAAAAAGhAAAAAUAAAA"
    "BAAEAAQAAAABAAAAAwAAAAIAAAAAAAAAAgAAAAEAAAAHAAAAAgAAAAAAAAABAAAACAAAACwBAAD8AAAA1AAAAKQAAAB8AAAAWAAAADQAAAAEAAAAAP///wgA"
    "AAAMAAAAAQAAAHkAAAACAAAAAwAAAAMAAAAMABAADAAAAAgABAAMAAAADAAAAAMAAAAMAAAAAwAAAHQ6NgABAAAAAwAAAEz///8IAAAADAAAAAMAAAB0OjUA"
    "AgAAAAMAAAADAAAAvP///xAAAAACAAAAAAAAAgwAAAADAAAAdDo0AAEAAAACAAAAkP///wgAAAAMAAAAAwAAAHQ6MwACAAAAAwAAAAMAAAAMABQAEAAPAAgA"
    "BAAMAAAAEAAAAAEAAAAAAAACDAAAAAMAAAB0OjIAAQAAAAIAAADg////CAAAAAwAAAABAAAAdwAAAAIAAAADAAAAAwAAAAwADAAIAAAAAAAEAAwAAAAIAAAA"
    "DAAAAAEAAAB4AAAAAgAAAAMAAAADAAAAAgAAACAAAAAEAAAA9P///wkAAAAAAAAJDAAMAAsAAAAAAAQADAAAACcAAAAAAAAn"
)

changes = signature_changes(signature(optimize(model, [])), signature(optimize(model, ['legalize-dynamic-fully-connected', 'eliminate-identity-ops'])))
print("changes:", changes)
sys.exit(1 if changes else 0)

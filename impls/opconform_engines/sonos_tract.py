"""tract, through its ONNX loader."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import tract

from opconform_engines.adapter import (
    Inputs,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    Tensor,
    engine_call,
    may_need_fixed_sizes,
    model_file,
    require_native,
)
from opconform_engines.messages import Dialect

_DIALECT = Dialect(
    noise=[r"Stack backtrace:.*", r'Translating node #\d+ "\w+" | ToTypedTranslator'],
    missing=r"Unimplemented|Unknown DatumType|(must|to) be (a )?const"
    r"|does not support [FIU]\d|is not a number|unknown ONNX TensorProto.DataType|eval in-place not"
    r"|[Ee]xpect(s|ed)? (a |axes as a )?constant|are not const|is a const|shape input is variable"
    r"|to be determined|can not be typed",
)


def _load_fixed(path: str, inputs: Inputs) -> None:
    model = tract.onnx().load(path)
    for number, tensor in enumerate(inputs.values()):
        kind = str(model.input_fact(number)).rpartition(",")[2]
        model.set_input_fact(number, ",".join([*map(str, tensor.data.shape), kind]))
    model.into_model().into_runnable()


def _array(result: Any) -> Any:
    """tract computes sizes in a type of its own, which stands for ONNX's int64."""
    try:
        return result.to_numpy()
    except tract.TractError as error:
        if "TDim" not in str(error):
            raise
        return result.convert_to(tract.DatumType.I64).to_numpy()


class Tract(PreparingAdapter):
    version: str = tract.version()
    takes_containers = False

    def prepare(self, request: Request) -> Prepared:
        require_native(request.inputs)
        with (
            model_file(request.model, ".onnx") as path,
            may_need_fixed_sizes(request, partial(_load_fixed, path, request.inputs)),
            engine_call(_DIALECT),
        ):
            runnable = tract.onnx().load(path).into_model().into_runnable()

        def run(inputs: Inputs) -> Reply:
            arrays = [tensor.data for tensor in inputs.values()]
            with engine_call(_DIALECT):
                results = list(map(_array, runnable.run(arrays)))
            return Reply(list(map(Tensor.of, results)))

        return run


def load(settings: Mapping[str, str]) -> Tract:
    return Tract()

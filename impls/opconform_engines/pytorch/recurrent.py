"""RNN, GRU and LSTM, as the modules of torch.nn."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, source
from opconform_engines.pytorch.program import TorchProgram

# ONNX's number for each gate, in PyTorch's order.
_GATES = {"RNN": [0], "GRU": [1, 0, 2], "LSTM": [0, 2, 3, 1]}
_ACTIVATIONS = {"RNN": ["Tanh"], "GRU": ["Sigmoid", "Tanh"], "LSTM": ["Sigmoid", "Tanh", "Tanh"]}


def _check_options(program: TorchProgram) -> None:
    if program.get("clip") is not None:
        raise UnsupportedError("recurrent layers have no clip")
    if program.get("input_forget") or program.input(7) is not None:
        raise UnsupportedError("LSTM has no peepholes and no coupled gates")
    if program.node.op == "GRU" and not program.get("linear_before_reset"):
        raise UnsupportedError("GRU applies the reset gate after the linear transformation")
    if 0 in program.values(4):
        raise UnsupportedError("no packed sequence of length 0")


def _nonlinearity(program: TorchProgram, ways: int) -> str | None:
    usual = _ACTIVATIONS[program.node.op] * ways
    given = list(program.get("activations", usual))[: len(usual)]
    if program.node.op == "RNN" and set(given) == {"Relu"}:
        return "relu"
    if given != usual:
        raise UnsupportedError("the activations are fixed, but for an RNN with Relu")
    return None


def _load_weights(program: TorchProgram, directions: list[int]) -> None:
    """`directions` has ONNX's number for the weights of each of the layer's directions."""
    parts, gates = {"weight_ih": "w", "weight_hh": "r"}, _GATES[program.node.op]
    if program.optional("b", 3):
        program.assign("bw, br", "b.chunk(2, dim=1)")
        parts.update(bias_ih="bw", bias_hh="br")
    for variable in parts.values() if len(gates) > 1 else ():
        reordered = f"{variable}.unflatten(1, ({len(gates)}, -1))[:, {gates}].flatten(1, 2)"
        program.assign(variable, reordered, "the gates are reordered")
    entries = (
        f'"{name}_l0{suffix}": {variable}[{way}]'
        for way, suffix in zip(directions, ("", "_reverse"), strict=False)
        for name, variable in parts.items()
    )
    program.lines.append(f"layer.load_state_dict({{{', '.join(entries)}}})")


def _initial_state(program: TorchProgram, states: list[str], shape: list[int]) -> list[str]:
    if program.input(5) is None and program.input(6) is None:
        return []
    for position, variable in enumerate(states, 5):
        if not program.optional(variable, position):
            program.assign(variable, f"x.new_zeros({source(shape)})")
            continue
        if program.get("layout"):
            program.assign(variable, f"{variable}.transpose(0, 1).contiguous()")
        if program.get("direction") == "reverse":
            program.assign(variable, f"{variable}.repeat(2, 1, 1)")
    return [states[0] if len(states) == 1 else "(h, c)"]


def recurrent(program: TorchProgram) -> None:
    _check_options(program)
    op, direction = program.node.op, program.get("direction", "forward")
    x, w, r = program.bind("x", 0), program.bind("w", 1), program.bind("r", 2)
    directions = {"forward": [0], "reverse": [0, 0], "bidirectional": [0, 1]}[direction]
    batch_first = bool(program.get("layout"))
    steps, batch = x[1::-1] if batch_first else x[:2]
    layer = call(
        f"torch.nn.{op}",
        *(source(w[2]), source(r[2]), "dtype=x.dtype"),
        nonlinearity=_nonlinearity(program, w[0]),
        bias=program.input(3) is not None,
        batch_first=batch_first or None,
        bidirectional=len(directions) == 2 or None,
    )
    program.assign("layer", f"{layer}.requires_grad_(False)")
    _load_weights(program, directions)
    states = ["h", "c"] if op == "LSTM" else ["h"]
    start = _initial_state(program, states, [len(directions), batch, r[2]])
    lengths, order = program.values(4), {"batch_first": batch_first or None}
    if lengths:
        pack = "torch.nn.utils.rnn.pack_padded_sequence"
        program.assign("x", call(pack, "x", source(lengths), **order, enforce_sorted=False))
    program.assign("y, (h, c)" if op == "LSTM" else "y, h", call("layer", "x", *start))
    if lengths:
        unpack = "torch.nn.utils.rnn.pad_packed_sequence"
        program.assign("y, _", call(unpack, "y", **order, total_length=steps))
    program.assign("y", f"y.unflatten(2, ({len(directions)}, {r[2]}))")
    if direction == "reverse":
        program.assign("y", "y[:, :, 1:]", "reverse is the second half of a bidirectional layer")
        for state in states:
            program.assign(state, f"{state}[1:]")
    for variable in states if batch_first else ["y"]:
        program.assign(variable, f"{variable}.transpose{(0, 1) if batch_first else (1, 2)}")
    program.results = ("y", *states)


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = dict.fromkeys(_GATES, recurrent)

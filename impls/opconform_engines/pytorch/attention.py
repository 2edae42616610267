"""Attention, as F.scaled_dot_product_attention, and RotaryEmbedding."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, lacking
from opconform_engines.pytorch.program import TorchProgram

_MASKED = "windows, lengths, and causality beside a cache or a mask are turned into a mask"


def _bind_heads(
    program: TorchProgram, variable: str, position: int, attribute: str
) -> tuple[int, int]:
    """As (batch, heads, length, size). Returns the number of heads, and the length."""
    shape = program.bind(variable, position)
    if len(shape) == 4:
        return shape[1], shape[2]
    heads = int(program.get(attribute))
    program.assign(
        variable, f"{variable}.unflatten(2, ({heads}, {shape[2] // heads})).transpose(1, 2)"
    )
    return heads, shape[1]


def _bind_mask(program: TorchProgram, keys: int) -> None:
    shape, is_bool = program.bind("mask", 3), program.dtype(3) == "bool"
    if not is_bool and program.dtype(3) != program.dtype():
        raise UnsupportedError("a mask is boolean, or of the query's type")
    if shape and shape[-1] < keys and (program.opset >= 24 or shape[-1] > 1):
        hidden = False if is_bool else float("-inf")
        padded = call("F.pad", "mask", pad=[0, keys - shape[-1]], value=hidden)
        program.assign("mask", padded, "a short mask is padded")
    if len(shape) < 2:
        program.assign("mask", "torch.atleast_2d(mask)")


def _restrict(program: TorchProgram, queries: int, keys: int, past: int) -> None:
    """Leave in `mask` only the keys that a query may see from its position."""
    left = int(program.get("left_window_size", -1))
    right = 0 if program.get("is_causal") else int(program.get("right_window_size", -1))
    conditions, offset = [], str(past)
    if program.optional("lengths", 6):
        program.assign("lengths", "lengths.reshape(-1, 1, 1, 1)")
        conditions, offset = [f"(torch.arange({keys}) < lengths)"], f"(lengths - {queries})"
    if max(left, right) >= 0:
        program.assign(
            "ahead", f"torch.arange({keys}) - torch.arange({queries})[:, None] - {offset}"
        )
    conditions += [f"(ahead >= {-left})"] * (left >= 0) + [f"(ahead <= {right})"] * (right >= 0)
    seen = " & ".join(conditions)
    if program.input(3) is not None:
        seen = (
            f'torch.where({seen}, mask, float("-inf"))' if program.is_float(3) else f"{seen} & mask"
        )
    program.assign("mask", seen, _MASKED)


def attention(program: TorchProgram) -> None:
    if program.get("softcap", 0) > 0:
        raise UnsupportedError("scaled_dot_product_attention has no softcap")
    if program.wants(3):
        raise UnsupportedError("scaled_dot_product_attention returns no scores")
    program.one_type("scaled_dot_product_attention", 0, 2)
    heads, queries = _bind_heads(program, "q", 0, "q_num_heads")
    kv_heads, keys = _bind_heads(program, "k", 1, "kv_num_heads")
    _bind_heads(program, "v", 2, "kv_num_heads")
    past = 0
    for variable, position in (("k", 4), ("v", 5)) if program.input(4) is not None else ():
        past = program.bind(f"past_{variable}", position)[2]
        joined = f"torch.cat([past_{variable}, {variable}], dim=2)"
        program.assign(variable, joined, "the cache is joined with torch.cat")
    has_mask, causal = program.input(3) is not None, bool(program.get("is_causal"))
    if has_mask:
        _bind_mask(program, past + keys)
    windows = max(program.get("left_window_size", -1), program.get("right_window_size", -1)) >= 0
    if windows or program.input(6) is not None or (causal and (past or has_mask)):
        _restrict(program, queries, past + keys, past)
        has_mask, causal = True, False
    y = call(
        "F.scaled_dot_product_attention",
        *["q", "k", "v", "mask"][: 3 + has_mask],
        is_causal=causal or None,
        scale=program.get("scale"),
        enable_gqa=heads != kv_heads or None,
    )
    program.assign("y", y + ".transpose(1, 2).flatten(2)" * (len(program.bind("q", 0)) == 3))
    program.results = ("y", "k", "v")


def rotary_embedding(program: TorchProgram) -> None:
    for position, variable in enumerate(("x", "cos", "sin")):
        program.bind(variable, position)
    y = call(
        "torch.onnx.ops.rotary_embedding",
        *("x", "cos", "sin", *program.optional("position_ids", 3)),
        interleaved=bool(program.get("interleaved")) or None,
        num_heads=program.get("num_heads"),
        rotary_embedding_dim=program.get("rotary_embedding_dim"),
    )
    program.assign("y", y)


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    "Attention": attention,
    "CausalConvWithState": lacking("no convolution that keeps a state"),
    "LinearAttention": lacking("no linear attention"),
    "RotaryEmbedding": rotary_embedding,
}

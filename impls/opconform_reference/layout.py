"""DepthToSpace and SpaceToDepth."""

from opconform_reference import bounds
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, require


def _check(x: Array, blocksize: int, mode: str) -> None:
    require(x.ndim == 4, "input_is_4d", x=x.shape)
    require(blocksize >= 1, "blocksize_positive", blocksize=blocksize)
    require(mode in ("DCR", "CRD"), "mode_known", mode=mode)


def depth_to_space(
    context: Context, x: Array, *, blocksize: int, mode: str = "DCR"
) -> list[Output]:
    _check(x, blocksize, mode)
    n, depth, h, w = x.shape
    c, left_over = divmod(depth, blocksize**2)
    require(not left_over, "blocks_divide_input", x=x.shape, blocksize=blocksize)
    if mode == "DCR":
        blocks = x.reshape(n, blocksize, blocksize, c, h, w).transpose(0, 3, 4, 1, 5, 2)
    else:
        blocks = x.reshape(n, c, blocksize, blocksize, h, w).transpose(0, 1, 4, 2, 5, 3)
    return [bounds.copied(blocks.reshape(n, c, h * blocksize, w * blocksize))]


def space_to_depth(
    context: Context, x: Array, *, blocksize: int, mode: str = "DCR"
) -> list[Output]:
    _check(x, blocksize, mode)
    n, c, height, width = x.shape
    divides = height % blocksize == 0 and width % blocksize == 0
    require(divides, "blocks_divide_input", x=x.shape, blocksize=blocksize)
    h, w = height // blocksize, width // blocksize
    order = (0, 3, 5, 1, 2, 4) if mode == "DCR" else (0, 1, 3, 5, 2, 4)
    blocks = x.reshape(n, c, h, blocksize, w, blocksize).transpose(order)
    return [bounds.copied(blocks.reshape(n, c * blocksize**2, h, w))]

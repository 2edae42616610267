"""An engine of one operator, with ONNX's backend interface. Unless mended, it ignores `mode`."""

import os

import numpy as np
from onnx import helper

__version__ = "1.0"


def depth_to_space(x, blocksize, mode="DCR"):
    if blocksize < 1:
        raise ValueError("the block size must be positive")
    (n, c, h, w), size = x.shape, blocksize
    if mode in ("CRD", b"CRD") and "TOY_IS_MENDED" in os.environ:
        blocks = x.reshape(n, c // size**2, size, size, h, w).transpose(0, 1, 4, 2, 5, 3)
    else:
        blocks = x.reshape(n, size, size, c // size**2, h, w).transpose(0, 3, 4, 1, 5, 2)
    return blocks.reshape(n, c // size**2, h * size, w * size)


class Prepared:
    def __init__(self, model, order):
        (node,) = model.graph.node
        self.attributes = {a.name: helper.get_attribute_value(a) for a in node.attribute}
        self.order = order

    def run(self, inputs):
        return [depth_to_space(np.asarray(inputs[0], order=self.order), **self.attributes)]


def prepare(model):
    return Prepared(model, "C")

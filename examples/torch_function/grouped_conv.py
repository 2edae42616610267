"""A grouped 2-D convolution in PyTorch, one group at a time."""

import torch
from torch.nn import functional


def conv(x, w, b=None, *, dilations, group, pads, strides):
    top, left, bottom, right = pads
    x = functional.pad(x, (left, right, top, bottom))
    parts = zip(x.chunk(group, 1), w.chunk(group), strict=True)
    y = torch.cat([functional.conv2d(xs, ws, None, strides, 0, dilations) for xs, ws in parts], 1)
    return y if b is None else y + b[:, None, None]


def conv_dropping_dilation(x, w, b=None, *, dilations, group, pads, strides):
    """Wrong: the path for several groups does not hand the dilations on."""
    if group > 1:
        return conv(x, w, b, dilations=[1, 1], group=group, pads=pads, strides=strides)
    return conv(x, w, b, dilations=dilations, group=1, pads=pads, strides=strides)

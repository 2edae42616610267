"""Triggers and effects from which planted faults are put together."""

import numpy as np


def having(**attributes):
    return lambda n: n.run(**attributes)


def without(position):
    return lambda n: n.run({position: None})


def changed(position, change):
    return lambda n: n.run({position: change(n.inputs[position])})


def afterwards(change, output=0):
    def effect(n):
        outputs = n.run()
        outputs[output] = np.asarray(change(outputs[output].copy(), n), outputs[output].dtype)
        return outputs

    return effect


def computed(function):
    """The engine's first output, with other values."""
    return afterwards(lambda y, n: np.reshape(function(n), y.shape))


def first_everywhere(name):
    return lambda n: n.run(**{name: n.get(name)[:1] * n.rank})


def in_reverse(name):
    return lambda n: n.run(**{name: n.get(name)[::-1]})


def zeroed(index):
    def change(y, n):
        y[index] = 0
        return y

    return afterwards(change)


def last_column_repeats(y, n):
    y[..., -1:] = y[..., -2:-1] if y.shape[-1] > 1 else 0
    return y


def last_tap_dropped(w):
    w = w.copy()
    w.reshape(len(w), -1)[:, -1] = 0
    return w


def swapped_ends(n):
    pads = n.get("pads")
    return n.run(pads=pads[n.rank :] + pads[: n.rank])


def zero_padded(n):
    pads = n.get("pads")
    widths = [(0, 0), (0, 0), *zip(pads[: n.rank], pads[n.rank :], strict=True)]
    return n.run({0: np.pad(n.x, widths)}, pads=None)


def through(dtype):
    return lambda n: n.run({0: n.x.astype(dtype).astype(n.x.dtype)})


def grouped(n):
    return n.above("group", 1)


def depthwise(n):
    return grouped(n) and n.get("group") == n.x.shape[1]


def strided(n):
    return n.above("strides", 1)


def dilated(n):
    return n.above("dilations", 1)


def padded(n):
    return n.above("pads", 0)


def unequal_pads(n):
    return padded(n) and n.get("pads")[: n.rank] != n.get("pads")[n.rank :]


def uneven(name):
    return lambda n: len(set(n.get(name, [1]))) > 1


def auto_pad(value):
    return lambda n: n.get("auto_pad") == value


def mode(value, default="nearest"):
    return lambda n: n.get("mode", default) == value


def coordinates(value):
    return lambda n: n.opset > 10 and n.get("coordinate_transformation_mode", "half_pixel") == value


def attribute(name):
    return lambda n: n.get(name)


def has(position):
    return lambda n: n.input(position) is not None


def dtype(*names):
    return lambda n: n.x.dtype.name in names


def rank(value):
    return lambda n: n.rank == value


def both(*triggers):
    return lambda n: all(trigger(n) for trigger in triggers)


def batched(n):
    return len(n.x) > 1


def pad_mode(value):
    return mode(value, "constant")


def rounding(value):
    return both(mode("nearest"), lambda n: n.get("nearest_mode") == value)


def swapped_pad_ends(pads):
    return np.roll(pads, len(pads) // 2)


def edge_repeating_reflection(n):
    pads = n.inputs[1].reshape(2, -1).T
    return [np.pad(n.x, pads, "symmetric")]


def floor_division(y, n):
    return np.floor(y)


CEIL, COUNT = attribute("ceil_mode"), attribute("count_include_pad")
UPPER, LOWER = auto_pad("SAME_UPPER"), auto_pad("SAME_LOWER")
CROP, LINEAR, CUBIC = coordinates("tf_crop_and_resize"), mode("linear"), mode("cubic")
OUTPUT_PADDED = lambda n: n.above("output_padding", 0)  # noqa: E731
INDICES = lambda n: n.outputs == 2  # noqa: E731

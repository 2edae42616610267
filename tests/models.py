"""Models for the tests of `opconform check`."""

import warnings

import numpy as np
import onnx
from onnx import numpy_helper


def save(path, text, opset=17, names=(), domains="", **weights):
    """A graph in ONNX's text syntax. Each node is named after its output, or by `names`."""
    model = onnx.parser.parse_model(
        f'<ir_version: 9, opset_import: ["" : {opset}{domains}]> {text}'
    )
    for node in model.graph.node:
        node.name = dict(names).get(node.output[0], node.output[0])
    model.graph.initializer.extend(
        numpy_helper.from_array(np.asarray(a), n) for n, a in weights.items()
    )
    onnx.save(model, path)
    return model


def weight(*shape):
    return np.random.default_rng(shape).standard_normal(shape).astype(np.float32)


def export_decoder(path):
    """From PyTorch: a pool that OpenVINO gets wrong, a grouped ConvTranspose, an interpolate."""
    import torch
    from torch import nn

    class Decoder(nn.Module):
        def __init__(self):
            super().__init__()
            self.stem, self.head = nn.Conv2d(4, 16, 3, padding=1), nn.Conv2d(8, 3, 3, padding=1)
            self.pool = nn.AvgPool2d(3, 2, 1, ceil_mode=True, count_include_pad=True)
            self.up = nn.ConvTranspose2d(16, 8, 4, stride=2, padding=1, groups=4)

        def forward(self, x):
            x = torch.relu(self.up(self.pool(torch.relu(self.stem(x)))))
            x = nn.functional.interpolate(x, scale_factor=2, mode="bilinear")
            return torch.tanh(self.head(x))

    torch.manual_seed(0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            Decoder().eval(),
            (torch.randn(1, 4, 16, 16),),
            str(path),
            input_names=["latent"],
            output_names=["image"],
            dynamic_axes={"latent": {0: "batch", 2: "height", 3: "width"}},
            opset_version=17,
            dynamo=False,
        )

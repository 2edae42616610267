"""Public models, downloaded or derived from public weights with the tools that users use.

    python benchmarks/public_models.py [--models DIR] [NAME]...

A model that is already in the folder is kept. `make models` installs the exporter that
`models-requirements.txt` names.
"""

import argparse
import os
import sys
import tempfile
import urllib.request
from functools import partial
from pathlib import Path

import numpy as np
import onnx
import platformdirs

EXPORTER = Path(sys.prefix, "model-exporter")
NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
ENCODER = "all-MiniLM-L6-v2"
QUANTISED_CNN = "resnet18-qdq"
CALIBRATION_IMAGES = 8


def download(repository, file, target):
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
    url = f"{hub}/{repository}/resolve/main/{file}"
    try:
        urllib.request.urlretrieve(url, target)
    except OSError as error:
        raise SystemExit(f"cannot download {url}: {error}") from error


def _resnet18(weights):
    """timm's own class needs torchvision, which is tied to one build of PyTorch."""
    import torch
    from torch.nn import functional

    def convolve(x, conv, norm, stride):
        kernel = weights[f"{conv}.weight"]
        x = functional.conv2d(x, kernel, stride=stride, padding=kernel.shape[-1] // 2)
        parts = ("running_mean", "running_var", "weight", "bias")
        return functional.batch_norm(x, *(weights[f"{norm}.{part}"] for part in parts))

    def block(x, name):
        halves = f"{name}.downsample.0.weight" in weights
        y = convolve(x, f"{name}.conv1", f"{name}.bn1", 2 if halves else 1).relu()
        y = convolve(y, f"{name}.conv2", f"{name}.bn2", 1)
        if halves:
            x = convolve(x, f"{name}.downsample.0", f"{name}.downsample.1", 2)
        return (y + x).relu()

    class ResNet18(torch.nn.Module):
        def forward(self, x):
            x = functional.max_pool2d(convolve(x, "conv1", "bn1", 2).relu(), 3, 2, 1)
            for layer in range(1, 5):
                x = block(block(x, f"layer{layer}.0"), f"layer{layer}.1")
            x = functional.adaptive_avg_pool2d(x, 1).flatten(1)
            return functional.linear(x, weights["fc.weight"], weights["fc.bias"])

    return ResNet18().eval()


def synthetic_image(seed):
    """Patches of colour with some noise, in the range of a normalised photograph."""
    random = np.random.default_rng(seed)
    patches = random.normal(size=(1, 3, 14, 14)).repeat(16, axis=2).repeat(16, axis=3)
    return (patches + random.normal(0, 0.3, patches.shape)).clip(-2.1, 2.6).astype(np.float32)


def quantise_resnet18(target, per_channel=False):
    import torch
    from onnxruntime import quantization
    from safetensors.torch import load_file

    class Images(quantization.CalibrationDataReader):
        def __init__(self):
            self.left = ({"image": synthetic_image(seed)} for seed in range(CALIBRATION_IMAGES))

        def get_next(self):
            return next(self.left, None)

    weights, exported = target.with_name("weights.safetensors"), target.with_name("float.onnx")
    download("timm/resnet18.a1_in1k", "model.safetensors", weights)
    torch.onnx.export(
        _resnet18(load_file(weights)),
        (torch.from_numpy(synthetic_image(0)),),
        exported,
        input_names=["image"],
        output_names=["logits"],
        dynamic_axes={"image": {0: "batch", 2: "height", 3: "width"}, "logits": {0: "batch"}},
        opset_version=17,
        dynamo=False,
    )
    quantization.quant_pre_process(exported, prepared := target.with_name("prepared.onnx"))
    quantization.quantize_static(
        prepared,
        target,
        Images(),
        quant_format=quantization.QuantFormat.QDQ,
        per_channel=per_channel,
        activation_type=quantization.QuantType.QUInt8,
        weight_type=quantization.QuantType.QInt8,
    )


def export_merged_decoder(target):
    from optimum.exporters.onnx import main_export

    main_export(
        "openai/whisper-tiny",
        target.parent,
        task="automatic-speech-recognition-with-past",
        cache_dir=str(target.with_name("hub")),
        do_validation=False,
    )
    target.with_name("decoder_model_merged.onnx").rename(target)


def optimize(source, target):
    from onnxruntime.transformers.optimizer import optimize_model

    model = optimize_model(str(source), "bert", num_heads=12, hidden_size=384)
    model.save_model_to_file(str(target))


def quantise_to_4_bits(source, target):
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    quantiser = MatMulNBitsQuantizer(onnx.load(source), block_size=32, is_symmetric=True)
    quantiser.process()
    quantiser.model.save_model_to_file(str(target))


def convert_to_float16(source, target):
    from onnxruntime.transformers.onnx_model import OnnxModel

    model = OnnxModel(onnx.load(source))
    model.convert_float_to_float16(keep_io_types=True)
    model.save_model_to_file(str(target))


# The function that writes each model, and then the models whose files it is given first.
MODELS = {
    ENCODER: (partial(download, f"Xenova/{ENCODER}", "onnx/model.onnx"),),
    f"{ENCODER}-dynamic-int8": (
        partial(download, f"Xenova/{ENCODER}", "onnx/model_quantized.onnx"),
    ),
    f"{ENCODER}-optimized": (optimize, ENCODER),
    f"{ENCODER}-4bit": (quantise_to_4_bits, ENCODER),
    f"{ENCODER}-float16": (convert_to_float16, ENCODER),
    QUANTISED_CNN: (quantise_resnet18,),
    f"{QUANTISED_CNN}-per-channel": (partial(quantise_resnet18, per_channel=True),),
    "whisper-tiny-decoder-merged": (export_merged_decoder,),
    "en_US-ljspeech-medium": (
        partial(
            download, "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
        ),
    ),
    "Kokoro-82M": (partial(download, "onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"),),
}


def model_path(name, folder):
    return folder / f"{name}.onnx"


def provide(name, folder):
    """A model is made in a scratch folder, so that a file under its name is always whole."""
    path = model_path(name, folder)
    if not path.exists():
        write, *sources = MODELS[name]
        inputs = [provide(source, folder) for source in sources]
        print(f"making {path}", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="unfinished-", dir=folder) as scratch:
            write(*inputs, made := Path(scratch, path.name))
            made.replace(path)
    return path


def _known_name(name):
    if name not in MODELS:
        raise argparse.ArgumentTypeError(f"{name!r} is none of {', '.join(MODELS)}")
    return name


def add_arguments(parser):
    parser.add_argument(
        "names",
        nargs="*",
        type=_known_name,
        default=list(MODELS),
        metavar="NAME",
        help=f"default: {', '.join(MODELS)}",
    )
    parser.add_argument(
        "--models", type=Path, default=platformdirs.user_cache_path("opconform") / "models"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_arguments(parser)
    options = parser.parse_args()
    os.environ.update(NO_TELEMETRY)
    sys.path.append(str(EXPORTER))
    for name in options.names:
        provide(name, options.models)


if __name__ == "__main__":
    main()

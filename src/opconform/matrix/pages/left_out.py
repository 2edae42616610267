"""The operators of ONNX's default domain that have no spec, each group with its reason."""

LEFT_OUT: dict[str, tuple[str, tuple[str, ...]]] = {
    "strings": (
        "They work on text, and cases hold numbers.",
        ("RegexFullMatch", "StringConcat", "StringNormalizer", "StringSplit", "TfIdfVectorizer"),
    ),
    "image decoding": (
        "The pixels are the codec's, and correct JPEG decoders differ.",
        ("ImageDecoder",),
    ),
    "random generators": (
        "ONNX names no generator, so no value is the right one.",
        (
            *("Bernoulli", "Multinomial", "RandomNormal", "RandomNormalLike"),
            *("RandomUniform", "RandomUniformLike"),
        ),
    ),
}

"""The operators of ONNX's default domain that have no spec, each group with its reason."""

LEFT_OUT: dict[str, tuple[str, tuple[str, ...]]] = {
    "control flow": (
        "They run subgraphs, and compute nothing of their own.",
        ("If", "Loop", "Scan"),
    ),
    "sequences": (
        "Their values are lists of tensors, and a case has only tensors.",
        (
            *("ConcatFromSequence", "SequenceAt", "SequenceConstruct", "SequenceEmpty"),
            *("SequenceErase", "SequenceInsert", "SequenceLength", "SequenceMap"),
            "SplitToSequence",
        ),
    ),
    "optionals": (
        "Their values may be absent, and a case has only tensors.",
        ("Optional", "OptionalGetElement", "OptionalHasElement"),
    ),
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

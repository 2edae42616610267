format: 1
limits:
  - says: A grouped filter must have the groups as an axis of its own, in front.
    link: https://github.com/MegEngine/MegEngine/blob/master/imperative/python/megengine/functional/nn.py
    ops: [Conv, ConvTranspose]
    verdicts: [refused]
    when: "grouped"
    message: "bad filter ndim for group convolution"
    settings: {filter: 4d}
  - says: A grouped filter must have the groups as an axis of its own, in front.
    link: https://github.com/MegEngine/MegEngine/blob/master/imperative/python/megengine/functional/quantized.py
    ops: [ConvInteger, QLinearConv]
    verdicts: [refused]
    when: "grouped"
    message: "bad filter ndim for group convolution"
    settings: {filter: 4d}

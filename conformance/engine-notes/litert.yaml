format: 1
limits:
  - says: The 8-bit quantisation scheme does not promise results that are exact to the bit.
    link: https://www.tensorflow.org/lite/performance/quantization_spec
    ops: [QLinearConv, QLinearMatMul]
    verdicts: [imprecise]

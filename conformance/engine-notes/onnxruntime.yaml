format: 1
operators: https://github.com/microsoft/onnxruntime/blob/main/docs/OperatorKernels.md
limits:
  - says: On x86-64 without VNNI, sums of products of uint8 and int8 can saturate at 16 bits.
    link: https://onnxruntime.ai/docs/performance/model-optimizations/quantization.html#when-and-why-do-i-need-to-try-u8u8
    ops: [MatMulInteger, QLinearMatMul]
    verdicts: [wrong_value, imprecise]
    when: "dtype == 'uint8' and right_dtype == 'int8' and full_range"
    settings: {x64quantprecision: ""}
  - says: On x86-64 without VNNI, sums of products of uint8 and int8 can saturate at 16 bits.
    link: https://onnxruntime.ai/docs/performance/model-optimizations/quantization.html#when-and-why-do-i-need-to-try-u8u8
    ops: [ConvInteger, QLinearConv]
    verdicts: [wrong_value, imprecise]
    when: "dtype == 'uint8' and w_dtype == 'int8' and full_range"
    settings: {x64quantprecision: ""}

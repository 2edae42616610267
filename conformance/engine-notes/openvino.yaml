format: 1
operators: https://github.com/openvinotoolkit/openvino/blob/master/src/frontends/onnx/docs/supported_ops.md
limits:
  - says: The CPU plug-in computes in no type wider than float32 and int32.
    link: https://docs.openvino.ai/2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html
    narrowings: [float64_in_float32, integers_in_32_bits]
    when: tier == 'edge'
    settings: {device: CPU}
  - says: GridSample takes only tensors of four axes.
    link: https://github.com/openvinotoolkit/openvino/blob/master/docs/articles_en/documentation/openvino-ir-format/operation-sets/operation-specs/image/grid-sample-9.rst
    ops: [GridSample]
    verdicts: [refused]
    message: "only supported for 4D input tensors"

format: 1
operators: https://github.com/openvinotoolkit/openvino/blob/master/src/frontends/onnx/docs/supported_ops.md
limits:
  # Only lost digits: float32 has infinities, so the page does not excuse one that becomes finite.
  - says: The CPU plug-in computes in no type wider than float32 and int32.
    link: https://docs.openvino.ai/2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html
    verdicts: [imprecise]
    when: "'float64' in unusual"
    settings: {device: CPU}
  - says: The CPU plug-in computes in no type wider than float32 and int32.
    link: https://docs.openvino.ai/2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html
    verdicts: [wrong_value, imprecise]
    when: "dtype in ['int64', 'uint32', 'uint64'] and 'large_integers' in unusual"
    settings: {device: CPU}
  # These only move data, and one finding often holds both kinds of type.
  - says: The CPU plug-in computes in no type wider than float32 and int32.
    link: https://docs.openvino.ai/2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html
    ops: [Compress, Concat, DepthToSpace, Expand, Flatten, Gather, GatherElements, GatherND, Identity,
          Pad, Reshape, Slice, SpaceToDepth, Split, Squeeze, Tile, Transpose, Unsqueeze, Where]
    verdicts: [wrong_value, imprecise]
    when: "(dtype == 'float64' and 'not_finite' not in unusual) or (dtype in ['int64', 'uint32', 'uint64'] and 'large_integers' in unusual)"
    settings: {device: CPU}
  - says: GridSample takes only tensors of four axes.
    link: https://github.com/openvinotoolkit/openvino/blob/master/docs/articles_en/documentation/openvino-ir-format/operation-sets/operation-specs/image/grid-sample-9.rst
    ops: [GridSample]
    verdicts: [refused]
    message: "only supported for 4D input tensors"

format: 1
operators: https://github.com/Samsung/ONE/blob/master/docs/runtime/supported-operations-backend.md
converter:
  - says: ONE's circle-mlir converter splits a grouped 2-D Conv into one CONV_2D for each group, so a model that it converts avoids this.
    link: https://github.com/Samsung/ONE/blob/07cd5b50921ebd5c492eed1bb5c41c914dc57be2/circle-mlir/circle-mlir/lib/pass/src/ops/ConvOp.h
    ops: [Conv]
    verdicts: [wrong_value, imprecise]
    when: "grouped and not depthwise"

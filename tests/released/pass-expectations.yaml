format: 1
optimizer: onnxoptimizer
expectations:
  - pass: fuse_pad_into_pool
    rewrite: pad_then_pool
    when: value == 'zero'
    verdict: wrong_value
    reason: Zeros become MaxPool's own pads, which never win over negative values.
    link: https://github.com/onnxsim/onnxsim/issues/290
    versions: ">=0.4"

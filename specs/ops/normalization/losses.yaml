use: [options]
axes:
  rank: {values: [2, 3, 4], form: true}
  target_dtype: {values: [int64, int32], form: true}
  reduction: [mean, sum, none]
  weighted: [false, true]
  ignored: {nothing: null, a_class: 1, negative: -1, beyond: 9}
  size: {values: {plain: [4, 3, 2, 3], wide: [3, 19, 1, 2]}, form: true}
let:
  cells: "[size[0], *size[2:rank]]"
  targets: "[ignored if ignored is not None and i % 3 == 1 else (2 * i + i // 3) % size[1] for i in range(prod(cells))]"
inputs:
  first: {shape: "size[:rank]"}
  second: {shape: cells, value: targets, dtype: target_dtype, constant: false}
  third: {shape: "[size[1]]", data: positive, when: weighted}
attributes: {ignore_index: ignored, reduction: reduction}
traits:
  target_dtype: "inputs[1].dtype"
  weighted: "len(inputs) > 2"
  ignores: "resolved.ignored"
glossary:
  target_dtype: the dtype of the targets
  weighted: the classes have weights
  ignores: a target equals ignore_index
invalid:
  reduction_known: {attributes: {reduction: "'average'"}}
  weight_per_class: {inputs: {third: {shape: [2], when: true}}}
ops:
  NegativeLogLikelihoodLoss:
  SoftmaxCrossEntropyLoss:
    axes:
      logs: {values: [false, true], form: true}
      contents: {values: [mixed, distinct], form: true}
    inputs:
      first: {shape: "size[:rank]", data: contents}
    outputs:
      log_prob: {when: logs}
    traits:
      has_log_prob: "log_prob is not None"
    glossary:
      has_log_prob: the node returns log_prob

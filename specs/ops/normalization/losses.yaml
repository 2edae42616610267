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
  reduction_known:
    attributes: {reduction: "'average'"}
    says:
      - "Type of reduction to apply to loss: none, sum, mean (default)."
      - "Type of reduction to apply to loss: none, sum, mean(default)."
  weight_per_class:
    inputs: {third: {shape: [2], when: true}}
    says:
      - If given, it has to be a tensor of size C.
      - If given, it has to be a 1D Tensor assigning weight to each of the classes.
sizes:
  classes: {measure: "inputs[0].shape[1]", counts: classes, usual: 5, most: 70001}
  batch: {measure: "inputs[0].shape[0]", counts: items in the batch, most: 1031}
  cells: {measure: "prod(inputs[0].shape[2:])", counts: targets of each item, usual: 1, most: 1031}
sweeps:
  classes:
    sizes: {classes: {}, batch: {}, cells: {}}
    cross: {dtype: [float32, float16, float64], target_dtype: all, reduction: all, weighted: all, ignored: [nothing, a_class]}
    let: &shape {size: "[batch, classes, cells]", rank: "3 if cells > 1 else 2"}
    inputs: {second: {shape: "[size[0], *size[2:rank]]", value: null}}
    along: {first: "[1]"}
    patterns: {first: "'peaks=8'", second: "pattern('indices', classes)"}
    limit: 40000
    cases: 12
    rerun_cases: 3
    values:
      logits: {first: [nan_middle, minus_inf_first, spikes, thousands, offset=-20000]}
    layers:
      gpt2_tokens: {batch: 2, classes: 50257}
      equal_terms: {batch: 131072, classes: 2, patterns: {first: equal=0.7}}
      count_beyond_float16: {dtype: float16, batch: 70001, classes: 2, patterns: {first: equal=0.7}}
  # The usual marks of padding, on some targets or on all. What they point at must not be read.
  padding:
    sizes: {classes: {most: 518}, batch: {most: 131}, cells: {most: 9}}
    cross: {reduction: all, weighted: all}
    choices: {ignored: [-100, 255, 0], every: [3, 1]}
    let: *shape
    inputs:
      second:
        shape: "[size[0], *size[2:rank]]"
        value: "[ignored if i % every == 0 else (-1 - 7 * i) % classes for i in range(batch * cells)]"
    ladder: false
    open_cases: 0
    rerun_cases: 0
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
    sweeps:
      classes: {cross: {logs: all}}

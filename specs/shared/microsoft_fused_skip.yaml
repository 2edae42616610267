# A norm over the last axis of input + skip + bias.
use: [tensor]
axes:
  # Exporters always write epsilon.
  stated: {values: [true, false], form: true}
  layout:
    values:
      tokens: {lead: [2, 3], skip_lead: [2, 3]}
      packed: {lead: [3], skip_lead: [3]}
      one_sequence: {lead: [2, 3], skip_lead: [1, 3]}
      no_batch: {lead: [2, 3], skip_lead: [3]}
      empty: {lead: [0, 3], skip_lead: [0, 3]}
    once: [empty]
    form: true
  hidden: {values: [5, 37, 1], once: [1], form: true}
  epsilon: [1.0e-12, 0.5]
  biased: [false, true]
  returned: {values: [result, sum, statistics, everything], form: true}
  constants: {values: [true, false], form: true}
random:
  hidden: {low: 2, high: 70}
inputs:
  input: {shape: "lead + [hidden]"}
  skip: {shape: "skip_lead + [hidden]", data: small}
  gamma: {shape: "[hidden]", constant: constants}
  bias: {shape: "[hidden]", constant: constants, when: biased}
outputs:
  mean: {when: "returned in ['statistics', 'everything']"}
  inv_std_var: {when: "returned in ['statistics', 'everything']"}
  input_skip_bias_sum: {when: "returned in ['sum', 'everything']"}
attributes: {epsilon: epsilon}
traits:
  epsilon_written: "'epsilon' in written"
  has_bias: "bias is not None"
  has_statistics: "len(outputs) > 2 and outputs[2].shape is not None"
  has_sum: "len(outputs) > 3"
  skip_broadcasts: "skip.shape != input.shape"
  constant_skip: "skip.constant"
  constant_gamma: "gamma.constant"
glossary:
  epsilon_written: the node states its epsilon
  has_bias: the bias is given
  has_statistics: the node returns inv_std_var
  has_sum: the node returns the sum that it normalises
  skip_broadcasts: all sequences share one skip
  constant_skip: the skip is an initializer
  constant_gamma: gamma is an initializer
invalid:
  skip_matches_input:
    set: {skip_lead: [2, 2]}
    says: tensor with shape (batch_size, sequence_length, hidden_size)
  gamma_per_element:
    inputs: {gamma: {shape: [4]}}
    says: 1D input tensor with shape (hidden_size)
sizes:
  hidden: {measure: "input.shape[-1]", counts: elements in each row, usual: 5, least: 2, most: 8200}
  tokens: {measure: "input.shape[-2]", counts: tokens, most: 600}
sweeps:
  rows:
    sizes: {hidden: {}, tokens: {}}
    cross: {dtype: [float32, float16], layout: [tokens, packed, one_sequence, no_batch], biased: all, returned: all, constants: all}
    let: &rows
      batch: 2
      lead: "[tokens] if layout == 'packed' else [batch, tokens]"
      skip_lead: "[1, tokens] if layout == 'one_sequence' else [tokens] if layout == 'no_batch' else lead"
    cost: "prod(lead) * hidden"
    limit: 20000
    cases: 12
    open_cases: 4
    rerun_cases: 3
  # Position embeddings are a constant skip, which a kernel may convert ahead of time.
  constant_skip:
    cross: {dtype: [float32, float16], layout: [tokens, one_sequence, no_batch], returned: [result, sum]}
    inputs: {skip: {constant: true}}
    ladder: false
    cases: 6
    open_cases: 0
    rerun_cases: 0
  # On small values, a wrong default of epsilon changes the result grossly.
  default_epsilon:
    pick: {stated: false}
    cross: {dtype: [float32]}
    patterns: {input: "'scaled=0.001'", skip: "'scaled=0.001'"}
    ladder: false
    cases: 1
    open_cases: 0
    rerun_cases: 0
  row_values:
    sizes: {hidden: {}, tokens: {usual: 19}}
    cross: {dtype: [float32, float16], returned: [result, everything]}
    let: *rows
    along: {input: "[-1]", skip: "[-1]"}
    cost: "prod(lead) * hidden"
    limit: 20000
    values:
      lone: {input: [nan_middle, inf_last]}
      lone_skip: {skip: [nan_last]}
      spreads: {input: [offset=300, outliers, square_limit]}
      no_spread: {input: [constant=987.6, equal=0], skip: [equal=0]}
    ladder: false
    cases: 0
    value_cases: 2
    open_cases: 0
    rerun_cases: 0

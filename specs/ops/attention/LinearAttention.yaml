op: LinearAttention
use: [options]
axes:
  update_rule: {values: [gated_delta, linear, gated, delta], form: true}
  # Of the queries, the keys and the values.
  heads: {values: {same: [2, 2, 0], grouped: [4, 2, 0], shared: [3, 1, 0], more_values: [2, 2, 4]}, form: true}
  length: {values: [3, 1, 0], once: [0], form: true}
  fine: {values: [false, true], form: true}
  past: {values: [absent, given, wider], form: true}
  scale: [0.0, 0.3]
  chunk_size: {values: [64, 2], form: true}
  trajectory: {values: [false, true], form: true}
let:
  states: "heads[2] or heads[1]"
require: ["opset >= 29 or not trajectory"]
inputs:
  query: {shape: "[2, length, heads[0] * 2]"}
  key: {shape: "[2, length, heads[1] * 2]", data: unit}
  value: {shape: "[2, length, states * 3]"}
  past_state: {shape: "[2, states, 2, 3]", dtype: "'float32' if past == 'wider' else dtype", when: "past != 'absent'"}
  decay: {shape: "[2, length, states * (2 if fine else 1)]", data: negative, when: "'gated' in update_rule"}
  beta: {shape: "[2, length, states if fine else 1]", data: unit, when: "'delta' in update_rule"}
outputs:
  states: {when: trajectory}
attributes:
  chunk_size: chunk_size
  kv_num_heads: "heads[1]"
  q_num_heads: "heads[0]"
  v_num_heads: "heads[2]"
  scale: scale
  update_rule: update_rule
traits:
  has_past: "past_state is not None"
  mixed_types: "has_past and past_state.dtype != dtype"
  single_step: "query.shape[1] == 1"
  has_states: "states is not None"
glossary:
  has_past: past_state is given
  mixed_types: the state has another dtype than the query
  single_step: there is one token
  has_states: the node returns every state
invalid:
  gates_match_rule:
    inputs: {decay: {when: false}}
    says: Required for 'gated' and 'gated_delta' modes.
sizes:
  tokens: {measure: "query.shape[1]", counts: tokens, most: 140}
  key_size: {measure: "key.shape[2] // kv_num_heads", counts: elements in a key head, usual: 2, most: 128}
  value_size: {measure: "value.shape[2] // (v_num_heads or kv_num_heads)", counts: elements in a value head, most: 128}
sweeps:
  tokens:
    sizes: {tokens: {}, key_size: {}, value_size: {}}
    cross: {dtype: [float32, float16], update_rule: all, heads: [same, grouped, shared], fine: all, past: [absent, given]}
    choices: {batch: [1, 2]}
    inputs:
      query: {shape: "[batch, tokens, heads[0] * key_size]"}
      key: {shape: "[batch, tokens, heads[1] * key_size]"}
      value: {shape: "[batch, tokens, states * value_size]"}
      past_state: {shape: "[batch, states, key_size, value_size]"}
      decay: {shape: "[batch, tokens, states * (key_size if fine else 1)]"}
      beta: {shape: "[batch, tokens, states if fine else 1]"}
    # With longer keys, the delta rule would magnify each rounding from token to token.
    patterns: {key: "pattern('scaled', 2 ** -(2 + (key_size > 8) + (key_size > 32) + (tokens > 32)))"}
    cost: "batch * tokens * (1000 + 2 * heads[0] * key_size * value_size)"
    limit: 150000
    open_cases: 4
    layers:
      gated_delta_net_step: {tokens: 1, key_size: 128, value_size: 128, past: given}

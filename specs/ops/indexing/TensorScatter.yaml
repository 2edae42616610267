op: TensorScatter
use: [moving, options, moving_widths]
axes:
  layout:
    values:
      heads: {before: [2], after: [3], counted: -2}
      positive: {before: [2], after: [3], counted: 2}
      early: {before: [], after: [2, 3], counted: 1}
      last: {before: [2], after: [], counted: -1}
    form: true
  mode: {values: [linear, circular], form: true}
  starts: {absent: null, ragged: [1, 3], wrapping: [4, 7]}
  length: {values: [2, 1], form: true}
require: ["mode == 'circular' or starts is None or max(starts) + length <= 5"]
inputs:
  past_cache: {shape: "[2, *before, 5, *after]", data: contents}
  update: {shape: "[2, *before, length, *after]", data: contents}
  write_indices: {value: starts, when: "starts is not None", constant: false}
attributes: {axis: counted, mode: mode}
traits:
  has_indices: "write_indices is not None"
  wraps: "resolved.wraps"
glossary:
  has_indices: write_indices is given
  wraps: the update goes round the end of the cache
invalid:
  mode_known:
    attributes: {mode: "'wrap'"}
    says: Supported modes include `linear` and `circular`.
  axis_is_not_batch:
    attributes: {axis: 0}
    says: It cannot be 0 (the batch dimension).
sizes:
  room: {measure: "past_cache.shape[axis]", counts: places in the cache, usual: 9, most: 32771}
  tokens: {measure: "update.shape[axis]", counts: places that are written, usual: 2, most: 280}
  width: {measure: "prod(past_cache.shape[resolved.axis + 1:])", counts: elements in each place, most: 140}
sweeps:
  sizes:
    sizes: {room: {}, tokens: {}, width: {}}
    cross: {dtype: [float32, float16, int8], mode: all}
    choices:
      position: [end, middle, start]
      batch: [2, 1, 5]
      before: {heads: [3], none: []}
    let:
      places: "max(room, tokens)"
      counted: -2
      latest: "places - tokens if mode == 'linear' else 2 * places - 1"
      offset: "latest if position == 'end' else latest // 2 if position == 'middle' else 0"
      # The spec's condition on `starts` holds for its cache of five places.
      starts: "None"
    inputs:
      past_cache: {shape: "[batch, *before, places, width]"}
      update: {shape: "[batch, *before, tokens, width]"}
      write_indices: {value: "[offset // (1 + i) for i in range(batch)]", when: true}
    cost: "3 * batch * prod(before) * places * width"
    ladder: false
    cases: 16
    layers:
      decoder_step: {batch: 1, before: [4], room: 300, tokens: 1, width: 64}
      decoder_prefill: {batch: 1, before: [2], room: 256, tokens: 100, width: 128, position: start, dtype: float16}
      decoder_long_context: {batch: 1, before: [1], room: 40000, tokens: 3, width: 2}

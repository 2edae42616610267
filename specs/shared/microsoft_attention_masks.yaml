# The padding masks of ONNX Runtime's Attention and MultiHeadAttention.
use: [microsoft_attention]
axes:
  unidirectional: [0, 1]
  filter: {values: {default: null, mild: -2.0, lowest: -3.0e+38}, once: [lowest], form: true}
let:
  ends: "[keys - (i + 1) % 3 * keys // 3 for i in range(batch)]"
  mask_shape: >-
    [batch] if mask == 'lengths' else [2 * batch] if mask == 'spans' else
    [batch, asked, keys] if mask == 'per_query' else [batch, keys]
  mask_values: >-
    ends if mask == 'lengths' else [*ends, *[(n + 1) // 3 for n in ends]] if mask == 'spans' else
    [int(j < n) for n in ends for j in range(keys)] if mask == 'right' else
    [int(j >= keys - n) for n in ends for j in range(keys)] if mask == 'left' else
    [int(i % keys == 0 or i % 3 > 0) for i in range(prod(mask_shape))]
require:
  - "filter is None or mask != 'absent'"
  - "filter is None or filter > -65504 or dtype != 'float16'"
attributes:
  mask_filter_value: filter
  unidirectional: unidirectional

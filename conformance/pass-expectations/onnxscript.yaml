format: 1
optimizer: onnxscript
expectations:
  - pass: fuse_pad_into_conv_integer_rule
    rewrite: pad_into_conv_integer
    when: zero_point == 'two'
    verdict: wrong_value
    reason: A stored 0 is not the zero point that the convolution pads with.
  - pass: normalize_pad_format_conv_rule
    rewrite: [plain_conv, pad_into_conv]
    when: dilation == '2'
    verdict: wrong_shape
    reason: Automatic pads are worked out without the dilation.
  - pass: successive_clip_rule
    rewrite: clip_chain
    when: ranges == 'disjoint_above'
    verdict: wrong_value
    reason: Of two ranges that do not meet, the first one's bound wins, and not the second's.
  - pass: successive_relu_clip_rule
    rewrite: clip_chain
    when: ranges == 'negative'
    verdict: wrong_value
    reason: Relu after a Clip below zero gives the Clip's upper bound, and not 0.
  - pass: max_min_rule
    rewrite: min_max_chain
    when: limits == 'higher_rank'
    verdict: wrong_shape
    reason: Bounds that add axes by broadcasting become the scalars of a Clip.
  - pass: min_max_rule
    rewrite: min_max_chain
    when: limits == 'higher_rank'
    verdict: wrong_shape
    reason: Bounds that add axes by broadcasting become the scalars of a Clip.
  - pass: expand_before_binary_op_rules
    rewrite: expand_before_broadcast
    when: target == 'of_higher_rank'
    verdict: wrong_shape
    reason: An Expand that adds a leading axis of size 1 is dropped.
  - pass: no_op_static_scatter_nd_rule
    rewrite: whole_scatter
    when: reduction == 'add'
    verdict: wrong_value
    reason: The reduction is ignored.
  - pass: cast_constant_of_shape_without_value_rule
    rewrite: constant_rearranged
    when: filling == 'given'
    verdict: wrong_value
    reason: It also matches a node with a value, and fills with zeros. By default another rule goes first.
  - pass: mul_by_1_rule
    rewrite: neutral_element
    when: operand == 'nearly_neutral'
    verdict: imprecise
    reason: A factor of 1 + 2^-17 is taken for 1.
  - pass: div_by_1_rule
    rewrite: neutral_element
    when: operand == 'nearly_neutral'
    verdict: imprecise
    reason: A divisor of 1 + 2^-17 is taken for 1.
  - pass: matmul_add_to_gemm_rule
    rewrite: matmul_add
    when: bias == 'batched' or left == 'one_row'
    verdict: refused
    reason: A bias that is larger than the product becomes Gemm's C, which cannot be.
  - pass: fuse_hardswish_rules
    rewrite: hard_swish
    when: opset in ['11', '13']
    verdict: refused
    reason: It writes HardSwish before opset 14.
  - pass: fold_constants
    rewrite: [part_of_shape, shape_of_window, reshape_by_shape]
    when: opset == '11'
    verdict: refused
    reason: It writes Constant with value_ints before opset 12.

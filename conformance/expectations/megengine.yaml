format: 1
engine: megengine
expectations:
  - op: ConvInteger
    when: empty
    verdict: refused
    reason: "RuntimeError: assertion `(src).is_contiguous()' failed"
  - op: ConvTranspose
    when: rank == 2 and output_padded and not first_axis_output_padded
    verdict:
      - wrong_shape
      - wrong_dtype
    reason: It looks only at the first axis of output_padding, and counts the channels of a grouped filter wrongly.
  - op: ConvTranspose
    when: pad_shortfall == 2 and not odd_total_pad
    verdict:
      - wrong_shape
      - wrong_dtype
    reason: It looks only at the first axis of output_padding, and counts the channels of a grouped filter wrongly.
  - op: ConvTranspose
    when: rank == 2 and padded and negative_total_pad
    verdict: wrong_shape
    reason: It looks only at the first axis of output_padding, and counts the channels of a grouped filter wrongly.
  - op: ConvTranspose
    when: strided and empty and grouped
    verdict: wrong_shape
    reason: It looks only at the first axis of output_padding, and counts the channels of a grouped filter wrongly.
  - op: ConvTranspose
    when: dtype == 'float16' and group == 1 and output_padded
    verdict: wrong_dtype
    reason: With output_padding, float16 comes back as float32.
  - op: ConvTranspose
    when: dtype == 'float16' and negative_total_pad
    verdict: wrong_dtype
    reason: With output_padding, float16 comes back as float32.
  - op: ConvTranspose
    when: not empty and grouped and first_axis_output_padded
    verdict: refused
    reason: "RuntimeError: assertion `cflt.icpg * cflt.group == src[src_or_dst_c_pos]' failed extra message: group conv channel mismatch : input channel got 1, and filter channel got 2."
  - op: ConvTranspose
    when: not padded and not empty and grouped and odd_total_pad
    verdict: refused
    reason: "RuntimeError: assertion `cflt.icpg * cflt.group == src[src_or_dst_c_pos]' failed extra message: group conv channel mismatch : input channel got 1, and filter channel got 2."
  - op: ConvTranspose
    when: rank == 3 and not empty and grouped and output_padded
    verdict: refused
    reason: "RuntimeError: assertion `cflt.icpg * cflt.group == src[src_or_dst_c_pos]' failed extra message: group conv channel mismatch : input channel got 1, and filter channel got 2. More details about src, filter and dst : src={1(16),1(16),2(8),2(4),4(1) Float32}, filter={2(1),1(1),1(1),1(1),1(1),1(1) Float32}, dst={ Floa"
  - op: ConvTranspose
    when: padded and stride_over_kernel and output_padded and single_cell_axis
    verdict: refused
    reason: "RuntimeError: assertion `i > pad * 2' failed"
  - op: ConvTranspose
    when: rank != 2 and not empty and grouped and output_padded and single_cell_axis
    verdict: refused
    reason: "RuntimeError: assertion `(src).is_contiguous()' failed"
  - op: QLinearConv
    when: empty
    verdict: refused
    reason: "RuntimeError: assertion `(src).is_contiguous()' failed"
  - op: QLinearConv
    when: not pointwise and uneven_dilations
    verdict: refused
    reason: "RuntimeError: assertion `inp + 2 * pad >= flt' failed extra message: input=2 padding=0 filter=3"
  - op: Pad
    when: dtype in ['bool', 'uint16']
    verdict: wrong_value
    reason: It leaves output unwritten.
    cpu_dependent: true
  - op: Pad
    when: nothing_left
    verdict: wrong_value
    reason: It leaves output unwritten.
    cpu_dependent: true
  - op: MaxPool
    when: not integer and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: MaxPool
    when: dtype == 'float16' and rank == 2 and not pointwise and not uneven_kernel and not uneven_strides
    verdict: wrong_value
    reason: Some float16 windows give stray memory.
    cpu_dependent: true
  - op: Resize
    when: rank == 5
    verdict: wrong_value
    reason: A race. trilinear does not wait for its input, and is right after megengine._full_sync().
    cpu_dependent: true
  - op: Resize
    when: coordinate_transformation_mode == 'align_corners' and same_shape
    verdict: refused
    reason: 'ZeroDivisionError: float division by zero'
  - op: Resize
    when: float32_misses
    verdict: imprecise
    reason: Rounding in float32 tips a coordinate to the neighbouring cell.
    cpu_dependent: true
  - op: Upsample
    when: empty
    verdict: refused
    reason: 'RuntimeError: assign empty tensor'

op: Conv
use: [float_convolution, conv_float_sizes, conv_layers, folding]
pinned:
  # pixel_unshuffle by 4: each of a group's 16 filters picks one cell of a 4x4 block.
  pixel_unshuffle_small:
    set: {batch: 2, size: [8, 12], group: 3, cin: 1, cout: 16, kernel: [4, 4, 4], stride: [4, 4, 4]}
    inputs: &one_hot
      W: {value: "[int(m % 16 == cell) for m in range(48) for cell in range(16)]"}
  pixel_unshuffle:
    depth: deep
    set: {batch: 2, size: [1980, 2880], group: 3, cin: 1, cout: 16, kernel: [4, 4, 4], stride: [4, 4, 4]}
    inputs: *one_hot
  grouped_strided_padded:
    porting: Groups, strides, pads and a bias
    pick: {grouping: grouped, stride: even, padding: symmetric, bias: true}
  dilated_unequal_pads:
    porting: Dilation and unequal pads
    pick: {dilation: even, padding: end_heavy}

# Conv and ConvTranspose. No window of several taps gets NaN, which a right Winograd kernel spreads.
use: [conv_sizes]
sweeps:
  dense:
    cross: {dtype: [float32, float16, float64], bias: all}
    pick: {bias: true}
    values:
      equal: {X: [equal=0.7], W: [equal=0.3]}
      signs: {X: [below_zero, offset=100]}
  three_by_three: &floats
    cross: {dtype: [float32, float16], bias: all}
    pick: {bias: true}
  feature_maps: *floats
  pointwise:
    <<: *floats
    values:
      special: {X: [nan_last, inf_middle]}
  depthwise: *floats
  grouped: *floats
  signal: *floats
  every_window:
    cross: {dtype: [float32, float16, bfloat16], bias: all}

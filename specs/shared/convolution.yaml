# Channels and groups: Conv, ConvTranspose, ConvInteger and QLinearConv.
# Each of them names its filter in the trait _filter, and its maps per group in _maps.
use: [window]
axes:
  # cin and cout count the channels of one group. Wide cases reach the vectorised kernels.
  grouping:
    dense: {group: 1, cin: 3, cout: 2}
    single: {group: 1, cin: 1, cout: 1}
    grouped: {group: 2, cin: 2, cout: 3}
    depthwise: {group: 3, cin: 1, cout: 1}
    multiplier: {group: 2, cin: 1, cout: 2}
    wide: {group: 1, cin: 16, cout: 17}
    wide_depthwise: {group: 16, cin: 1, cout: 1}
cross:
  - [grouping, stride, padding]
  # A stride far beyond the kernel makes the automatic padding negative.
  - {padding: [same_upper, same_lower], stride: [uneven, large], kernel: [even, point], room: [plain, other]}
let:
  channels: "group * cin"
  maps: "group * cout"
  filter: "[maps, cin, *kernel[:rank]]"
random:
  cin: {low: 1, high: 9}
  cout: {low: 1, high: 9}
attributes:
  group: group
  kernel_shape: "kernel[:rank] if stated else None"
traits:
  _maps: "_filter.shape[0] // group"
  grouped: "group > 1"
  depthwise: "group > 1 and inputs[0].shape[1] == group"
  several_maps_per_group: "_maps > 1"
  one_to_one: "inputs[0].shape[1] == group and _maps == 1"
  wide: "inputs[0].shape[1] >= 16"
  constant_filter: "_filter.constant"
glossary:
  grouped: group is above 1
  depthwise: each of several groups has one input channel
  several_maps_per_group: a group has more than one output channel
  one_to_one: each group has one input and one output channel
  wide: the input has 16 channels or more
  constant_filter: the filter is an initializer
invalid:
  channels_match_groups:
    pick: {grouping: grouped}
    set: {channels: 5}
    says:
      - X.shape[1] == (W.shape[1] * group) == C
      - number of groups input channels and output channels are divided into.
  maps_match_groups:
    pick: {grouping: grouped}
    set: {maps: 5}
    says:
      - W.shape[0] mod G == 0
      - number of groups input channels and output channels are divided into.
  group_positive:
    attributes: {group: 0}
    says:
      - X.shape[1] == (W.shape[1] * group) == C
      - number of groups input channels and output channels are divided into.
  filter_rank_matches_input:
    set: {filter: [2, 3, 3]}
    says:
      - The weight tensor that will be used in the convolutions; has size (M x C/group x kH x kW)
      - The weight tensor that will be used in the convolutions; has size (C x M/group x kH x kW)
  kernel_shape_matches_filter:
    attributes: {kernel_shape: [2, 2]}
    says: The shape of the convolution kernel. If not present, should be inferred from input

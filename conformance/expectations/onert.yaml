format: 1
engine: onert
expectations:
  - op: Conv
    when: grouped and not depthwise
    verdict: wrong_value
    reason: It ignores the groups, and reads beyond the filter.
  - op: Conv
    when: rank == 1 and not strided and not has_dilations and asymmetric_pads
    verdict: wrong_value
    reason: With SAME and a filter as large as the input, only the first cell is computed.
  - op: QLinearConv
    when: empty and depthwise and w_dtype == 'int8' and not w_offset
    verdict: crash
    reason: it died of SIGFPE
    cpu_dependent: true
  - op: QLinearConv
    when: grouped and not depthwise
    verdict: wrong_value
    reason: It ignores the groups, and reads beyond the filter.
  - op: QLinearConv
    when: 'true'
    verdict: imprecise
    reason: Fixed-point requantisation rounds twice, and is off by one.
    cpu_dependent: true
  - op: MaxPool
    when: negative_maximum and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: Upsample
    when: dtype == 'int16'
    verdict: wrong_value
    reason: It leaves an int16 output unwritten.

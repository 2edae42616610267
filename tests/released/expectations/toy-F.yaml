format: 1
engine: toy[order=F]
expectations:
  - op: DepthToSpace
    when: mode == 'CRD'
    verdict: wrong_value
    reason: It ignores mode.

format: 1
engine: toy-nodes
expectations:
  - op: DepthToSpace
    when: mode == 'CRD'
    verdict: wrong_value
    reason: It ignores mode.

format: 1
engine: backend:toy_engine
expectations:
  - op: DepthToSpace
    when: mode == 'CRD'
    verdict: wrong_value
    reason: It ignores mode.

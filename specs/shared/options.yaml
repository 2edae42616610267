# An operator with attributes, whose defaults are written out or left out.
use: [tensor]
axes:
  stated: {values: [false, true], form: true}

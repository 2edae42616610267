# The sizes of a batch of images, signals or volumes.
sizes:
  width: {measure: "inputs[0].shape[-1]", counts: cells along the last axis, usual: 13, most: 518}
  height: {measure: "inputs[0].shape[2:][-2]", counts: cells along the last axis but one, usual: 7, most: 263}
  batch: {measure: "inputs[0].shape[0]", counts: items in the batch, usual: 1, most: 17}

# A kernel that walks its output element by element, in vectors, and from some length on in threads.
sizes:
  length: {measure: "outputs[0].size", counts: elements, usual: 5, most: 70001}

"""The conformance suite as pytest tests. It needs the options of `opconform.plugin`."""

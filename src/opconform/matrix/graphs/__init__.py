"""`opconform graphs`: generated graphs through the pipeline of the matrix."""

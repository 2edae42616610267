"""`opconform support`: answers from the table of a matrix, with no engine."""

"""A case as text, and as a script that runs without opconform."""

"""Cases as folders for an engine without Python, and judging what it wrote back."""

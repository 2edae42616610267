"""Generated graphs: patterns with their mutations, and random graphs."""

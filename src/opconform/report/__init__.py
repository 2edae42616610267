"""Pages, scripts and stored results."""

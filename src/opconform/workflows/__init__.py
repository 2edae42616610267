"""Each command as a composition of the stages."""

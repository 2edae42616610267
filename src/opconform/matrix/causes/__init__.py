"""What explains an engine's findings, across operators."""

"""The sources of cases: specs, rewrite specs, stored folders and inputs for a user's model."""

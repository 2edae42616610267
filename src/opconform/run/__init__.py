"""Running a case on an engine, in a supervised worker."""

"""The spec language: files, expressions, and the cases and features that they define."""

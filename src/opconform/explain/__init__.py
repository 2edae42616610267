"""From failures to findings: rules, fresh tests of them, and smallest cases."""

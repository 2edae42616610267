"""From a spec to its cases: covering arrays, witnesses and coverage."""

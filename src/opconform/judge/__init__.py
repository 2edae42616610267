"""From what an engine returned to a verdict, and from verdicts to expectations."""

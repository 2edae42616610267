"""Running cases on engines, giving verdicts, and matching them with known faults."""

"""What every stage shares: cases, their data, results and findings."""

"""What an unfinished run keeps, so that it can be resumed or merged."""

"""Reading and writing results folders."""

"""Running tasks on this machine or on a Dask cluster."""

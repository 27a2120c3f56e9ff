"""A `job` done on each file in a `process`, by this machine's `pool` or a Dask `cluster`."""

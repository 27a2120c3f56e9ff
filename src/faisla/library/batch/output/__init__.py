"""The folder OUT: a `writer` puts results into `layouts`, and records them in a `journal`."""

"""Whole archives, in two halves: `batch` labels them, and `search` indexes and searches them.

Both take `options`, give a `report`, and keep a `ledger` of the files they have done. Nothing is
imported here, so that each command loads only what it uses.
"""

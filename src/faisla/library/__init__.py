"""Whole archives, in two halves: `batch` labels them, and `search` indexes and searches them.

Both take `options`, give a `report`, and remember the files that they have `seen`. A command that
only wants each judgment's result takes a `stream`. Nothing is imported here, so that each command
loads only what it uses.
"""

"""Whole archives: labelling them in a batch (`batch`), indexing (`index`) and searching (`search`).

Nothing is imported here, so that each command loads only what it uses.
"""

"""Who cited whom. No link is stored, so links cannot depend on the order of indexing or go stale.

`names` says what a case is looked up by, `links` finds the authorities that mean it, and `citing`
shows each with its sentence.
"""

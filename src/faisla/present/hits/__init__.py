"""Search hits and citing judgments for people. Each is given as its `to_dict`."""

"""The library file: what it holds, and how judgments go in and come out."""

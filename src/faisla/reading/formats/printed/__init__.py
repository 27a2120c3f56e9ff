"""Printed pages, whether a text layer or OCR gave their lines: what position and size say."""

"""Reads production traces as a file of cases. `file.py` is the way in."""

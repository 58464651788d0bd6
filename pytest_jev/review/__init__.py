"""Ruling on cases: from the command, from a file and from the served page."""

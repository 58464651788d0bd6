"""Sorts ordinary test failures: which are the same, what caused them and which matter."""

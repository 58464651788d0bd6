"""Reads what apps return, and the other fields of a case, into the plain values that are judged."""

"""The functions that tests and programs call."""

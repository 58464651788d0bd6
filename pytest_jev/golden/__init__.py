"""The one path for rows: a source yields them, a producer gives each its output, and the engine judges it."""

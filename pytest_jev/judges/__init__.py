"""What answers questions: one protocol and its implementations."""

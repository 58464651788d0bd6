"""Drafts the rows of a golden set from documents."""

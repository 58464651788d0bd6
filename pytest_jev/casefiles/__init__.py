"""Users' files of cases, such as golden sets."""

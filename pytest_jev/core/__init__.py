"""Cases, checks, answers, verdicts and errors. Nothing here does I/O."""

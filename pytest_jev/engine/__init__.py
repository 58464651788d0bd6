"""From the arguments of a call to a verdict, and from a run to its exit code."""

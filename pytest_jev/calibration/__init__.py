"""From labels to measurements of a judge, and to thresholds with a guarantee."""

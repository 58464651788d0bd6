"""Two runs side by side: what changed, which replies are better, and which judge is right."""

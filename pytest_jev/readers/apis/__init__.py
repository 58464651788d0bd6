"""Finds the chat messages in the JSON of each LLM API."""

"""Reads the objects of each LLM framework, without importing any framework."""

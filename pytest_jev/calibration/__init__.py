"""Measures a judge against labels and planted faults, and finds the thresholds that those support."""

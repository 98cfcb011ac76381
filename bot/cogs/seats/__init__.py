"""Resigning, giving a seat away, and taking one."""

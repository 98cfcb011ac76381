"""The prompts for single decisions, a module for each step."""

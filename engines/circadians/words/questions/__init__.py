"""The prompts for single decisions."""

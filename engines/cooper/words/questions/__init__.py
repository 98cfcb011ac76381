"""The prompts for single decisions, and the warnings that go with them."""

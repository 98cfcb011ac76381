"""The translations: a folder for each language. See docs/translating.md."""

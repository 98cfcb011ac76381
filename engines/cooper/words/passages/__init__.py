"""The lines of the text board, by subject. They are worded inside `i18n.aloud()`."""

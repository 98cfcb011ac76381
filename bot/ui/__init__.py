"""Tables as Discord messages and controls."""

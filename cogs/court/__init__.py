"""Officers and their work."""

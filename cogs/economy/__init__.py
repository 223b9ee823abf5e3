"""The treasury, the provinces and the acts of government."""

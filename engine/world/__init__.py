"""The map, and the making of the rivals and people who live on it."""

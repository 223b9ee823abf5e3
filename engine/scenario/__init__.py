"""A world that a GM has written by hand, made into a game."""

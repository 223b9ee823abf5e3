"""What the service saves beside the game."""

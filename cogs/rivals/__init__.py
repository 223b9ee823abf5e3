"""The realms that no player runs."""

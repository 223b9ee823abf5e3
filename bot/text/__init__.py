"""Views and events as words. Nothing here imports discord."""

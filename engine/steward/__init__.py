"""Advice and forecasts, made from one player's view alone."""

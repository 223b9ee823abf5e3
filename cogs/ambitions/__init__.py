"""Ambitions and the standings."""

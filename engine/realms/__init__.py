"""Founding games and realms, and what a realm is called and made of."""

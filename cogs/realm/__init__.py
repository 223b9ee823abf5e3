"""Founding a realm, its sheet and who plays it."""

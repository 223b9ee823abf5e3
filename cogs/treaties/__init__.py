"""Drafting, proposing and breaking treaties."""

"""Armies, battles and diplomacy."""

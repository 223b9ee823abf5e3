"""Armies, battles, pacts and peace."""

"""Founding a realm, its sheet, its civics and its figures."""

"""Proclamations, heraldry, portraits, the names of provinces, and lines on orders."""

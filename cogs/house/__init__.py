"""The ruler's noble House."""

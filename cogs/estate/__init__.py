"""The ruler's own estate."""

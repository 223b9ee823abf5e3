"""The ruler's noble House: seven Resources, one action a month, and a Fortune each season."""

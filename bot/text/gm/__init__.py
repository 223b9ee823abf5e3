"""Words for the GM alone. They are made from a `Play`, secrets and all, where the rest take a `View`."""

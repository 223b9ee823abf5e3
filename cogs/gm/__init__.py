"""The GM's desk. Its cards are made from a `Play`, secrets and all, where the rest take a `View`."""

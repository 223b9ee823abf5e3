"""The one way for a realm to act: every kind of order is checked, previewed, listed, cancelled and lapsed alike."""

"""Ways of playing to win, by which the rules are measured. Like the steward, each knows only its own view."""

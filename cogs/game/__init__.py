"""Setting up a campaign and moving its clock; help and the rules."""

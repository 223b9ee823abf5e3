"""A season's orders, and the steward who helps with them."""

"""The treasury and the land: Collect, Feed, Needs, Upkeep, Authority, unrest and growth."""

"""The end of a campaign."""

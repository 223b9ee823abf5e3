"""What a realm plays for: its ambitions, its great deeds, and its place in the standings."""

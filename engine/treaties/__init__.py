"""Treaties, which bundle the deals of `engine.war` both ways under one name."""

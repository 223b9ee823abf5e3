"""The Chapter: officers, Projects, Constructions, Advantages, Free Time and Propositions."""

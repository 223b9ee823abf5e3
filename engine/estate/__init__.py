"""The ruler's own estate, a module that the GM switches on: land, people, upgrades, revolts and Infested squares."""

"""What format 2 calls by another name. An old name is never used again, since a rules file need not say its format."""

from engine.state.upgrades.format_2.places import PLACES
from engine.state.upgrades.renaming import Renamed

# "constructions.grand-palace": "palace"
ROWS: dict[str, str] = {}

# "war-declared": "war-begun"
FACTS: dict[str, str] = {}

# A path as the list of what is saved spells it. Start it with `**.` for a model that is kept in several places.
FIELDS: dict[str, str] = {
    "passage.margin": "map_note",
}

RENAMED = Renamed(rows=ROWS, facts=FACTS, fields=FIELDS, places=PLACES)

"""What befalls a realm: threads, the event tables, factions, domain matters and the dynasty."""

"""Tables and transactions. Nothing here awaits Discord."""

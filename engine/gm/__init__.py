"""The GM's hand on the game. It works on the whole state, secrets and all, so only a GM may call it."""

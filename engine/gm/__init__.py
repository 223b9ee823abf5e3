"""The GM's edits. They work on the whole state, secrets and all, so only a GM may call them."""

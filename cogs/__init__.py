"""A folder for each feature: its commands, routes and cards, and a manifest that `features.py` lists. See `bot.ui`.

The bot loads each module at this level that has a `setup`, so a cog of your own can be dropped in beside them.
"""

"""One module for each group of commands: read the options, make one call, show the result. See `bot.ui`."""

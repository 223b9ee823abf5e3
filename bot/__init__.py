"""The service around the game: Discord, the database, the clock and the command line."""

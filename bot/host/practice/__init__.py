"""The practice table: the real bot on a pretend server, shown in the browser, with a game under way."""

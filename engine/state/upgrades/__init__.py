"""One chain of upgrades for all that is saved. It works on plain JSON, so it stays true when the models change."""

FORMAT = 2

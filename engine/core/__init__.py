"""What every feature shares: views, plays, the ledger, effects, tests, outcomes, decisions and orders."""

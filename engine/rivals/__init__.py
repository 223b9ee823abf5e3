"""The realms that no player runs: who acts, their moves, coalitions and growth."""

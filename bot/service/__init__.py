"""Running campaigns: games, ticks, undo, seats, the scheduler and the outbox."""

"""What the steward is in charge of while players are away."""

from bot.campaign import Arrangements
from engine.steward.plan import Charge


def charges(campaign: Arrangements) -> list[Charge]:
    """A realm is the steward's to run once all its players are away. Until then it has only their Adventurers."""
    found = []
    for realm in sorted({seat.realm for seat in campaign.seats.values() if seat.away}):
        seats = [campaign.seats[user] for user in campaign.players(realm)]
        adventurers = sorted(seat.adventurer for seat in seats if seat.away and seat.adventurer)
        found.append(Charge(realm, tuple(adventurers), whole=all(seat.away for seat in seats)))
    return found

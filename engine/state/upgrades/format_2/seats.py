"""A seat knows its realm's name, and an invitation its sender: taken to be the realm's longest-seated player."""

from engine.state.upgrades.paths import Json
from engine.state.upgrades.step import Step


def _campaign(header: Json, game: Json) -> None:
    seats = header.get("seats", {})
    for seat in seats.values():
        if realm := game.get("realms", {}).get(seat["realm"]):
            seat["realm_name"], seat["fallen"] = realm["name"], not realm["provinces"]
    senders = {seat["realm"]: int(user) for user, seat in reversed(seats.items())}
    invited = header.get("invitations", {}).items()
    header["invitations"] = {user: {"realm": to, "sender": senders[to]} for user, to in invited if to in senders}


STEP = Step(covers=("campaign.invitations*",), campaign=_campaign)

"""Who plays which realm. A seat is the only key to a realm's secrets, so they move with it."""

from collections.abc import Callable

from pydantic import BaseModel

from bot.model.campaign import Campaign, CampaignHeader, Seat
from bot.model.change import Change
from bot.service import deadlines
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import bold, channel, code, lines, mention
from engine.base.refusal import Refusal
from engine.realms.founding import MOST_ADVENTURERS, add_adventurer
from engine.state.realm import Realm
from engine.steward.plan import Charge

MOST_PLAYERS = MOST_ADVENTURERS  # In one realm.
MOST_FOUNDINGS = 3  # By one player in one game.


class Unseated(BaseModel):
    seats: dict[int, Seat] = {}
    rooms: dict[str, int] = {}


def count_founding(campaign: Campaign, user: int, *, is_gm: bool) -> None:
    """There is a limit, or a player could found realm after realm and give all that each starts with to a friend."""
    _check_unseated(campaign, user)
    founded = campaign.foundings.get(user, 0)
    if founded >= MOST_FOUNDINGS and not is_gm:
        raise Refusal(f"You have founded {founded} realms here. Ask a player to invite you, or the GM to seat you.")
    campaign.foundings[user] = founded + 1


def invite(campaign: Campaign, user: int, realm: Realm) -> None:
    if seat := campaign.seats.get(user):
        theirs = bold(campaign.game.realms[seat.realm].name)
        raise Refusal(f"{mention(user)} already plays {theirs}, and must use {code('/realm leave')} first.")
    if campaign.invitations.get(user) == realm.id:
        raise Refusal(f"{mention(user)} is already invited. They can also join from {code('/help')}.")
    campaign.invitations[user] = realm.id


def join(change: Change, user: int, realm_id: str) -> Realm:
    """Take up an invitation."""
    realm = change.campaign.game.realms.get(realm_id)
    if realm is None or change.campaign.invitations.get(user) != realm_id:
        raise Refusal(f"That invitation is not for you, or no longer open. Ask for a {code('/realm invite')}.")
    _check_unseated(change.campaign, user)
    move(change, user, realm_id)
    return realm


def leave(change: Change, user: int) -> None:
    """The last to leave a realm takes its invitations and its council room along."""
    campaign = change.campaign
    realm = campaign.seats[user].realm
    move(change, user, None)
    if not campaign.players(realm):
        campaign.invitations = {invited: to for invited, to in campaign.invitations.items() if to != realm}
        campaign.rooms.pop(realm, None)


def _check_unseated(campaign: Campaign, user: int) -> None:
    if seat := campaign.seats.get(user):
        theirs = bold(campaign.game.realms[seat.realm].name)
        raise Refusal(f"You already play {theirs}. Use {code('/realm leave')} first.")


def move(change: Change, user: int, realm: str | None) -> Card:
    """Seat a player in a realm, or in none, and announce it. Returns the GM's reply.

    They take up an Adventurer whom nobody plays, such as the one that their forerunner left, or else get a new one.
    """
    campaign, realms = change.campaign, change.play.game.realms
    old = campaign.seats.pop(user, None)
    if realm is None and old is None:
        raise Refusal(f"{mention(user)} has no seat. Name a realm to give them one.")
    if old and old.realm == realm:
        raise Refusal(f"{mention(user)} already plays {realms[old.realm].name}.")
    if realm and len(campaign.players(realm)) >= MOST_PLAYERS:
        raise Refusal(f"A realm has at most {MOST_PLAYERS} players. Remove one of {realms[realm].name}'s first.")
    campaign.invitations.pop(user, None)
    if realm:
        campaign.seats[user] = Seat(realm=realm)
    hand_out_adventurers(campaign)
    if realm and campaign.seats[user].adventurer is None:
        campaign.seats[user].adventurer = add_adventurer(change.play, realms[realm]).id

    news = lines(
        f"{mention(user)} has left {bold(realms[old.realm].name)}." if old else None,
        realm and f"{mention(user)} now plays {bold(realms[realm].name)}.",
    )
    change.post(Card(text=news), news=False)
    card = Card(text=news, tone="good")
    if old and not campaign.players(old.realm):
        card.add("No player", f"{realms[old.realm].name} keeps running on its standing orders and default answers.")
    card.add(
        "Council rooms",
        _room(campaign, old.realm if old else None, "Take away their access to {}, where its secrets are posted."),
        _room(campaign, realm, "Give them access to {}."),
    )
    if realm and campaign.deadline and campaign.deadline - change.now < deadlines.NEAR:
        card.add("The deadline is near", f"It is {deadlines.moment(campaign.deadline)}. Give them longer?")
        card.buttons = [shared_routes.extend(hours).button(f"Extend by {hours} hours") for hours in (24, 48)]
    return card


def _room(campaign: Campaign, realm: str | None, advice: str) -> str | None:
    return advice.format(channel(campaign.rooms[realm])) if realm in campaign.rooms else None


def hand_out_adventurers(campaign: Campaign) -> None:
    """A player without an Adventurer takes up one whom nobody plays."""
    taken = {seat.adventurer for seat in campaign.seats.values()}
    for seat in campaign.seats.values():
        officers = campaign.game.realms[seat.realm].officers
        if seat.adventurer not in officers:
            free = (key for key, officer in officers.items() if officer.adventurer and key not in taken)
            seat.adventurer = next(free, None)
            taken.add(seat.adventurer)


def keep_only(campaign: Campaign, stays: Callable[[str], bool]) -> Unseated:
    """After the game is replaced, clear the seats, rooms and invitations of each realm that is no longer there."""
    gone = Unseated(
        seats={user: seat for user, seat in campaign.seats.items() if not stays(seat.realm)},
        rooms={realm: room for realm, room in campaign.rooms.items() if not stays(realm)},
    )
    campaign.seats = {user: seat for user, seat in campaign.seats.items() if user not in gone.seats}
    campaign.rooms = {realm: room for realm, room in campaign.rooms.items() if realm not in gone.rooms}
    campaign.invitations = {user: realm for user, realm in campaign.invitations.items() if stays(realm)}
    hand_out_adventurers(campaign)
    return gone


def stewards_charges(campaign: CampaignHeader) -> list[Charge]:
    """A realm is the steward's to run once all its players are away. Until then it has only their Adventurers."""
    found = []
    for realm in sorted({seat.realm for seat in campaign.seats.values() if seat.away}):
        seats = [campaign.seats[user] for user in campaign.players(realm)]
        adventurers = sorted(seat.adventurer for seat in seats if seat.away and seat.adventurer)
        found.append(Charge(realm, tuple(adventurers), whole=all(seat.away for seat in seats)))
    return found

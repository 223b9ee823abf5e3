"""Who plays which realm. A seat is the only key to a realm's secrets, so all that hangs on it goes with it.

Only this module adds or removes a seat. `settle` runs at the end of every change, whatever that did to the game.
"""

from pydantic import BaseModel

from bot.model.campaign import Campaign, CampaignHeader
from bot.model.change import Change
from bot.model.seating import KeptThread, Seat
from bot.service import rooms, scenes
from bot.text import shared_routes
from bot.text.buttons import FIRST_STEPS, PLAY_ON, WAYS_TO_PLAY
from bot.text.card import Card
from bot.text.markup import bold, code, lines, listed, mention
from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.gm.references import dangling
from engine.realms.founding import MOST_ADVENTURERS, add_adventurer
from engine.state.game import Game
from engine.state.realm import Realm
from engine.steward.plan import Charge

MOST_PLAYERS = MOST_ADVENTURERS  # In one realm.


class Unseated(BaseModel):
    """What an import cleared, for an undo to put back."""

    seats: dict[int, Seat] = {}
    rooms: dict[str, int] = {}
    threads: dict[int, KeptThread] = {}


def move(change: Change, user: int, realm: str | None, *, announce: bool = True) -> str:
    """Seat a player in a realm, or in none, and return the news.

    They take up an Adventurer whom nobody plays, such as the one that their forerunner left, or else get a new one.
    """
    campaign, game = change.campaign, change.play.game
    old = campaign.seats.get(user)
    if realm is None and old is None:
        raise Refusal(f"{mention(user)} has no seat. Name a realm to give them one.")
    if old and old.realm == realm:
        raise Refusal(f"{mention(user)} already plays {old.realm_name}.")
    if realm and not game.realms[realm].standing:
        raise Refusal(f"{game.realms[realm].name} has fallen. Give it a province first, with {code('/gm add')}.")
    if realm and len(campaign.players(realm)) >= MOST_PLAYERS:
        raise Refusal(f"A realm has at most {MOST_PLAYERS} players. Remove one of {game.realms[realm].name}'s first.")
    had_room = old is not None and old.realm in campaign.rooms
    if old:
        _vacate(campaign, user)
    campaign.invitations.pop(user, None)
    if realm:
        campaign.requests.pop(user, None)
        campaign.seats[user] = Seat(realm=realm)
        _hand_out_adventurers(campaign)
        campaign.seats[user].adventurer = (
            campaign.seats[user].adventurer or add_adventurer(change.play, game.realms[realm]).id
        )

    notice = Card(text=f"{mention(user)} now plays {bold(game.realms[realm].name)}." if realm else "")
    notice.buttons = [FIRST_STEPS] if realm else []
    if old:
        notice.text = lines(f"{mention(user)} has left {bold(old.realm_name)}.", notice.text)
    if old and old.realm in game.realms and not old.fallen:
        notice.buttons.append(shared_routes.orders_left(old.realm).button("Its orders (GM)"))
        if had_room and old.realm not in campaign.rooms:
            notice.add("Council room", f"That of {old.realm_name} is closed until one of its players confirms it.")
            notice.buttons.append(shared_routes.council_room().button("Council room"))
    if announce:
        change.post(notice, news=False)
    settle(change)
    return notice.text


def _vacate(campaign: CampaignHeader, user: int) -> Seat:
    """Their invitations die with the seat, and a room that they may still be able to read is closed."""
    seat = campaign.seats.pop(user)
    campaign.invitations = {who: one for who, one in campaign.invitations.items() if one.sender != user}
    rooms.close_unless_kept(campaign, seat.realm)
    return seat


def settle(change: Change) -> None:
    """Leave nothing pointing at a realm or an Adventurer that is gone, and bring the threads in line with the seats."""
    campaign, game = change.campaign, change.play.game
    if unseated := _keep_only(change, set(game.realms)).seats:
        text = f"Without a realm now: {listed(map(mention, unseated))}."
        change.post(Card(text=text, buttons=[WAYS_TO_PLAY]), news=False)
    for user, seat in campaign.seats.items():
        realm = game.realms[seat.realm]
        if not (realm.standing or seat.fallen):
            text = f"{bold(realm.name)} has fallen, but {mention(user)} need not leave the table."
            change.post(Card(text=text, buttons=[PLAY_ON]), ping=[user])
        seat.realm_name, seat.fallen = realm.name, not realm.standing
    _hand_out_adventurers(campaign)
    rooms.follow_the_seats(change)
    scenes.close_the_settled(change)


def _keep_only(change: Change, realms: set[str]) -> Unseated:
    campaign = change.campaign
    closed = {realm: room for realm, room in campaign.rooms.items() if realm not in realms}
    vacated = {user: _vacate(campaign, user) for user, s in list(campaign.seats.items()) if s.realm not in realms}
    emptied = rooms.keep_only(change, realms)
    threads = {key: thread for key, thread in emptied.items() if key not in campaign.scenes}
    scenes.keep_only(change, realms)
    return Unseated(seats=vacated, rooms=closed, threads=threads)


def unseated_by(header: CampaignHeader, game: Game) -> list[int]:
    """Who loses a seat to an import of this game. Ids alone would seat players in strangers' realms."""
    names = {key: realm.name for key, realm in game.realms.items()}
    return [user for user, seat in header.seats.items() if names.get(seat.realm) != seat.realm_name]


def after_import(change: Change, replaced: Game) -> Unseated:
    """Once another game has taken the place of `replaced`, clear all that hung on a realm that it does not have."""
    campaign = change.campaign
    staying = campaign.seats.keys() - unseated_by(campaign, change.play.game)
    campaign.requests = {}
    gone = _keep_only(change, {campaign.seats[user].realm for user in staying})
    _keep_characters(change, replaced)
    return gone


def after_undo(change: Change, abandoned: Game, before_import: Unseated | None) -> list[int]:
    """Returns who is left without a realm."""
    campaign = change.campaign
    if before_import is None:
        campaign.requests = {}
        gone = _keep_only(change, set(change.play.game.realms))
        _keep_characters(change, abandoned)
        return sorted(gone.seats)
    gone = after_import(change, abandoned)
    campaign.rooms = before_import.rooms | campaign.rooms
    campaign.threads = before_import.threads | campaign.threads
    for user, seat in before_import.seats.items():
        if campaign.seats.setdefault(user, seat).realm != seat.realm:
            rooms.close_unless_kept(campaign, seat.realm)
    return sorted(gone.seats.keys() - campaign.seats.keys())


def _keep_characters(change: Change, abandoned: Game) -> None:
    """A player who joined after the game that is now back was saved brings their Adventurer along."""
    campaign, play = change.campaign, change.play
    officers = {key: officer for realm in abandoned.realms.values() for key, officer in realm.officers.items()}
    played = {user: officers.get(seat.adventurer or "") for user, seat in campaign.seats.items()}
    _hand_out_adventurers(campaign)
    for user, seat in campaign.seats.items():
        realm = play.game.realms[seat.realm]
        if seat.adventurer is None and realm.standing and len(realm.adventurers) < MOST_ADVENTURERS:
            seat.adventurer = key = add_adventurer(play, realm).id
            if (was := played[user]) and not dangling(was, play.rules):
                realm.officers[key] = was.copied().altered(id=key)


def _hand_out_adventurers(campaign: Campaign) -> None:
    """A player without an Adventurer takes up one whom nobody plays."""
    for seat in campaign.seats.values():
        realm = campaign.game.realms[seat.realm]
        if not (seat.adventurer in realm.officers and realm.officers[seat.adventurer].adventurer):
            seat.adventurer = next(iter(unplayed(campaign, realm)), None)


def unplayed(header: CampaignHeader, realm: Realm) -> list[str]:
    taken = {seat.adventurer for seat in header.seats.values()}
    return [officer.id for officer in realm.adventurers if officer.id not in taken]


def give_adventurer(campaign: Campaign, user: int, adventurer: str) -> None:
    """Whoever played them until now takes this player's in exchange."""
    seat = campaign.seats.get(user)
    if seat is None or all(one.id != adventurer for one in campaign.game.realms[seat.realm].adventurers):
        raise Refusal(f"{mention(user)} no longer plays that Adventurer's realm.")
    for other in campaign.seats.values():
        if other.adventurer == adventurer:
            other.adventurer = seat.adventurer
    seat.adventurer = adventurer


def giver(campaign: Campaign, seat: Seat, *, is_gm: bool = False) -> Giver:
    """A player commands their own Adventurer, and any whom nobody plays."""
    return Giver(seat.adventurer, is_gm, frozenset(unplayed(campaign, campaign.game.realms[seat.realm])))


def stewards_charges(campaign: Campaign) -> list[Charge]:
    """A realm is the steward's to run once all its players are away. Until then it has only their Adventurers."""
    found = []
    for realm in sorted({seat.realm for seat in campaign.seats.values() if seat.away}):
        seats = [campaign.seats[user] for user in campaign.players(realm)]
        whole = all(seat.away for seat in seats)
        adventurers = [seat.adventurer for seat in seats if seat.away and seat.adventurer]
        adventurers += unplayed(campaign, campaign.game.realms[realm]) if whole else []
        found.append(Charge(realm, tuple(sorted(adventurers)), whole=whole))
    return found

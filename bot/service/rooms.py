"""Where a realm's secrets may be posted, as its seats change.

The bot cannot tell who reads a room that players chose, so that closes when any of them leaves. In a thread that it
made, each change of members rides on a post: it is saved with the seat, retried, and done before any later secret.
"""

from bot.model.campaign import NOBODY, CampaignHeader
from bot.model.change import Change, Door
from bot.model.seating import KeptThread
from bot.text.card import Card
from bot.text.markup import lines, listed, mention


def thread_of(header: CampaignHeader, *realms: str) -> int | None:
    """The thread that the bot keeps for just these realms."""
    alike = (key for key, thread in header.threads.items() if set(thread.realms) == set(realms))
    return next((key for key in alike if key not in header.scenes), None)


def choose(header: CampaignHeader, realm: str, room: int | None) -> None:
    header.closed_rooms.pop(realm, None)
    header.rooms.pop(realm, None)
    if room:
        header.rooms[realm] = room


def close_unless_kept(header: CampaignHeader, realm: str) -> None:
    if realm in header.rooms and header.rooms[realm] != thread_of(header, realm):
        header.closed_rooms[realm] = header.rooms.pop(realm)


def distrust_all(header: CampaignHeader) -> None:
    """After a restore, anyone may have been let into any room on the strength of a seat that is now taken back."""
    header.closed_rooms, header.rooms, header.threads = header.closed_rooms | header.rooms, {}, {}
    header.scenes = {key: scene for key, scene in header.scenes.items() if not scene.private}


def keep(change: Change, thread: int, realms: tuple[str, ...], greeting: Card) -> None:
    """Take on a thread, or let in again any player who has dropped out of it."""
    campaign = change.campaign
    if (earlier := thread_of(campaign, *realms)) and earlier != thread:
        _set_members(change, earlier, ())
        del campaign.threads[earlier]
    members = _players(campaign, realms)
    campaign.threads[thread] = KeptThread(realms=realms, members=members)
    change.post_to_thread(thread, greeting, Door(admit=members))


def follow_the_seats(change: Change) -> None:
    for key in change.campaign.threads:
        _set_members(change, key, members_of(change.campaign, key))


def members_of(header: CampaignHeader, key: int) -> tuple[int, ...]:
    """A scene has its head GM too, unless they play: then they must ask in, which is logged."""
    thread = header.threads[key]
    head_gm = [header.founder] if key in header.scenes and header.founder not in (NOBODY, *header.seats) else []
    return tuple(dict.fromkeys([*_players(header, thread.realms), *head_gm, *thread.guests]))


def keep_only(change: Change, realms: set[str]) -> dict[int, KeptThread]:
    """Forget the rooms of all other realms. Returns the threads that were emptied."""
    campaign = change.campaign
    campaign.rooms = {realm: room for realm, room in campaign.rooms.items() if realm in realms}
    campaign.closed_rooms = {realm: room for realm, room in campaign.closed_rooms.items() if realm in realms}
    emptied = [key for key, thread in campaign.threads.items() if not realms.issuperset(thread.realms)]
    for key in emptied:
        _set_members(change, key, ())
    return {key: campaign.threads.pop(key) for key in emptied}


def _players(header: CampaignHeader, realms: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(user for user, seat in header.seats.items() if seat.realm in realms)


def _set_members(change: Change, key: int, members: tuple[int, ...]) -> None:
    thread = change.campaign.threads[key]
    door = Door(
        admit=tuple(user for user in members if user not in thread.members),
        dismiss=tuple(user for user in thread.members if user not in members),
    )
    thread.members = members
    text = lines(
        f"No longer here: {listed(map(mention, door.dismiss))}." if door.dismiss else None,
        f"Now here: {listed(map(mention, door.admit))}." if door.admit else None,
    )
    if text:
        change.post_to_thread(key, Card(text=text), door)

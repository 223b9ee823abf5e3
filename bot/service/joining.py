"""The ways into a game: founding a realm, a player's invitation, and asking the GM."""

from bot.model.campaign import FORGOTTEN, Campaign, CampaignHeader
from bot.model.change import Change
from bot.model.seating import Founding, Invitation, Request
from bot.service import seats
from bot.text import shared_routes
from bot.text.buttons import FIRST_STEPS, MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import bold, code, mention
from bot.text.routing import PICKED
from engine.base import names
from engine.base.refusal import Refusal
from engine.gm import takeover
from engine.realms import founding
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.world import homeland

MOST_FOUNDINGS = 3  # By one player in one game.
MOST_REQUESTS = 25  # Waiting for the GM.
OVERSEAS = "overseas"  # In place of a seat, for a founder in a full world.


def check_may_join(header: CampaignHeader, user: int, *, is_gm: bool = False) -> None:
    if is_playing(header, user):
        raise Refusal(f"You already play {bold(header.seats[user].realm_name)}. Use {code('/realm leave')} first.")
    if header.joining == "closed" and not is_gm and user not in header.seats:  # A fallen realm's player may ask.
        raise Refusal(f"This game is closed to newcomers. Only a GM can give you a seat, with {code('/gm seat')}.")


def is_playing(header: CampaignHeader, user: int) -> bool:
    """The player of a fallen realm keeps the seat, and its reports, until they take another."""
    return user in header.seats and not header.seats[user].fallen


def free(campaign: Campaign) -> list[Polity]:
    """The realms with no player, and then the rivals."""
    return [one for one in campaign.game.polities() if one.standing and not campaign.players(one.id)]


def check_may_found(campaign: Campaign, user: int, *, is_gm: bool) -> None:
    """There is a limit, or a player could found realm after realm and give all that each starts with to a friend."""
    check_may_join(campaign, user, is_gm=is_gm)
    if (founded := campaign.foundings.get(user, 0)) >= MOST_FOUNDINGS and not is_gm:
        raise Refusal(f"You have founded {founded} realms here. Ask a player to invite you, or the GM to seat you.")


def needs_leave(header: CampaignHeader, user: int) -> bool:
    """To found a realm. Anyone may be someone who was forgotten, so those people's foundings count with their own."""
    founded = header.foundings.get(user, 0) + header.foundings.get(FORGOTTEN, 0)
    return header.joining != "open" or founded >= MOST_FOUNDINGS


def found(change: Change, user: int, wanted: Founding, *, make_room: bool = False) -> Realm:
    realm = founding.found(
        change.play, wanted.name, wanted.government, wanted.culture, wanted.religion, make_room=make_room
    )
    change.campaign.foundings[user] = change.campaign.foundings.get(user, 0) + 1
    seats.move(change, user, realm.id, announce=False)
    change.post(Card(text=f"{mention(user)} has founded {bold(realm.name)}."), news=False)
    return realm


def seat(change: Change, user: int, polity: str) -> str:
    """Seat a player in a realm, or in a rival, which becomes one. Returns the news."""
    if rival := change.play.game.rivals.get(polity):
        takeover.take_over(change.play, rival)
    return seats.move(change, user, polity)


def invite(campaign: Campaign, sender: int, user: int, realm: Realm) -> None:
    if campaign.joining == "closed":
        raise Refusal(f"This game is closed to newcomers. Ask a GM to seat them, with {code('/gm seat')}.")
    if not realm.standing:
        raise Refusal(f"{realm.name} has fallen, so nobody can join it.")
    if is_playing(campaign, user):
        theirs = bold(campaign.seats[user].realm_name)
        raise Refusal(f"{mention(user)} already plays {theirs}, and must use {code('/realm leave')} first.")
    if campaign.invited_to(user) == realm.id:
        raise Refusal(f"{mention(user)} is already invited. They can also join from {code('/help')}.")
    campaign.invitations[user] = Invitation(realm=realm.id, sender=sender)


def accept_invitation(change: Change, user: int, realm_id: str) -> None:
    if change.campaign.invited_to(user) != realm_id:
        raise Refusal(f"That invitation is not for you, or no longer open. Ask for a {code('/realm invite')}.")
    check_may_join(change.campaign, user)
    seats.move(change, user, realm_id)


def ask(change: Change, user: int, wants: str | Founding, *, is_gm: bool = False) -> None:
    """Put a request to the GM, in place of this person's last. Only the first pings."""
    campaign, game = change.campaign, change.play.game
    check_may_join(campaign, user, is_gm=is_gm)
    earlier = campaign.requests.get(user)
    if isinstance(wants, Founding):
        wants.name = names.new_name(wants.name, (polity.name for polity in game.polities()))
    else:
        _check_free(campaign, wants)
    if earlier and earlier.wants == wants:
        raise Refusal("You have asked for that already. You are pinged when a GM answers.")
    if not earlier and len(campaign.requests) >= MOST_REQUESTS:
        raise Refusal(f"{MOST_REQUESTS} requests are waiting for the GM already. Ask again once some are answered.")
    campaign.requests[user] = Request(number=campaign.revision, wants=wants)
    change.post(request_card(campaign, user), ping=[] if earlier else [campaign.founder], news=False)


def asking(campaign: Campaign, user: int) -> str:
    wants = campaign.requests[user].wants
    if isinstance(wants, Founding):
        return f"{mention(user)} asks the GM's leave to found {bold(wants.name)}"
    rival = ", which is a rival" if wants in campaign.game.rivals else ""
    return f"{mention(user)} asks the GM to play {bold(campaign.game.polity(wants).name)}{rival}"


def has_room(campaign: Campaign) -> bool:
    return homeland.has_room(campaign.to_ask())


def needs_land(campaign: Campaign, user: int) -> bool:
    """They ask to found a realm, and the world is full."""
    request = campaign.requests.get(user)
    return request is not None and isinstance(request.wants, Founding) and not has_room(campaign)


def request_card(campaign: Campaign, user: int) -> Card:
    """In a full world, the GM chooses between new land and a seat that is free."""
    request = campaign.requests[user]
    card, yes, where = Card(text=f"{asking(campaign, user)}."), "Allow", None
    if needs_land(campaign, user):
        card.text += " The world is full, so the GM may raise new land for it, or give them a seat that is free."
        yes, where = "New land overseas", OVERSEAS
        choices = [Choice(one.name, one.id) for one in free(campaign)]
        card.menus = [shared_routes.answer_request(user, request.number, True, PICKED).menu("Seat them in…", choices)]
    card.buttons = [
        shared_routes.answer_request(user, request.number, True, where).button(yes, style="success"),
        shared_routes.answer_request(user, request.number, False).button("Decline"),
    ]
    return card


def answer(change: Change, user: int, number: int, *, allow: bool, instead: str | None = None) -> str:
    """The GM's word on a request, or the seat or new land that they give `instead`. Returns the news."""
    campaign = change.campaign
    request = campaign.requests.pop(user, None)
    if request is None or request.number != number:
        raise Refusal("That request is no longer open.")
    if not allow:
        change.post(Card(text=f"The GM has declined the request of {mention(user)}."), ping=[user], news=False)
        return "It is declined, and they are told."
    wants = instead if instead and instead != OVERSEAS else request.wants
    if isinstance(wants, Founding):
        realm = found(change, user, wants, make_room=instead == OVERSEAS)
        news = f"{mention(user)} now plays {bold(realm.name)}."
    else:
        _check_free(campaign, wants)
        news = seat(change, user, wants)
    change.post(Card(text="The GM has said yes.", buttons=[FIRST_STEPS, MY_REALM]), ping=[user], news=False)
    return news


def _check_free(campaign: Campaign, polity: str) -> None:
    if all(one.id != polity for one in free(campaign)):
        raise Refusal(f"That realm has a player, or is no more. {code('/realm claim')} lists what is free.")

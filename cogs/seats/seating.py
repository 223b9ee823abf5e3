"""`/gm seat`: the GM says who sits where."""

import discord

from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.service import attendance, deadlines, joining, seats
from bot.text import shared_routes
from bot.text.card import Card, Choice
from bot.text.markup import channel, code, lines, mention
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog
from cogs.seats import routes
from cogs.seats.cards import free_choices
from cogs.seats.overseeing import add_orders_left
from engine.base import names
from engine.base.refusal import Refusal
from engine.gm import targets

cog = Cog("Seating")

_LOGGED = "changed a player's seat"


def _realms(caller: Caller) -> list[Choice]:
    campaign = caller.campaign
    played = [one for one in campaign.game.realms.values() if one.standing and campaign.players(one.id)]
    return [*free_choices(campaign), *(Choice(one.name, note="has a player") for one in played)]


def _adventurers(caller: Caller) -> list[str]:
    return [one.name for one in targets.find_realm(caller.campaign.game, caller.typed("realm")).adventurers]


@cog.command(
    "gm seat",
    player="Who",
    realm=Autocomplete("Their realm, or a rival to take over; leave it out to remove them", from_caller=_realms),
    adventurer=Autocomplete("Which of the realm's Adventurers they play", from_caller=_adventurers),
    steward="Have the steward stand in for them, or stop doing so; they keep their seat",
)
async def seat(
    caller: Caller,
    player: discord.User,
    realm: str | None = None,
    adventurer: str | None = None,
    steward: bool | None = None,
) -> Card:
    """Seat, move or remove a player, or have the steward stand in for one."""
    if player.bot:
        raise Refusal("A bot cannot play. Name a person.")
    amending = adventurer is not None or steward is not None

    def move(change: Change) -> Card:
        campaign = change.campaign
        was, to = campaign.realm_of(player.id), targets.find_polity(campaign.game, realm).id if realm else None
        stays = amending and to in (None, was)
        card = Card(tone="good") if stays and was else _move(caller, change, player.id, to)
        if adventurer:
            theirs = campaign.game.realms[campaign.seats[player.id].realm].adventurers
            chosen = names.match(adventurer, {one.id: one.name for one in theirs}, "Adventurer")
            seats.give_adventurer(campaign, player.id, chosen)
        if steward is not None:
            card.text = lines(card.text, attendance.hand_to_steward(change, player.id, away=steward))
        if stays:
            change.log(caller.id, _LOGGED)
        return _add_cast(card, campaign, player.id)

    return await caller.change(move)


@cog.action(routes.unseat)
async def unseat(caller: Caller, player: int) -> Card:
    return await caller.change(lambda change: _move(caller, change, player, None))


def _move(caller: Caller, change: Change, player: int, to: str | None) -> Card:
    campaign = change.campaign
    was, is_rival = campaign.seats.get(player), to in campaign.game.rivals
    change.log(caller.id, _LOGGED)
    card = Card(text=joining.seat(change, player, to) if to else seats.move(change, player, None), tone="good")
    if is_rival:
        card.add(
            "No longer a rival", "It keeps its land, strength, pacts and wars, and now has a court and a treasury."
        )
    if was and not was.fallen:
        if not campaign.players(was.realm):
            card.add(
                "No player", f"{was.realm_name} keeps running on its defaults. {code('/gm retire')} makes it a rival."
            )
        if closed := campaign.closed_rooms.get(was.realm):
            card.add("Council room", f"Nothing more is posted in {channel(closed)} until a present player confirms it.")
        add_orders_left(card, caller, change, was.realm)
    if to and campaign.deadline and campaign.deadline - change.now < deadlines.NEAR:
        card.add("The deadline is near", f"It is {deadlines.moment(campaign.deadline)}. Give them longer?")
        card.buttons += [shared_routes.extend(hours).button(f"Extend by {hours} hours") for hours in (24, 48)]
    return card


def _add_cast(card: Card, campaign: Campaign, player: int) -> Card:
    """Who plays whom in this player's realm, with a menu to change it."""
    if (realm := campaign.game.realms.get(campaign.realm_of(player) or "")) is None:
        return card
    players = {seat.adventurer: user for user, seat in campaign.seats.items()}
    styled = {one.id: one.name + (", the ruler" if one.id == realm.ruler else "") for one in realm.adventurers}
    cast = (f"{name}: {mention(players[key]) if key in players else 'nobody'}" for key, name in styled.items())
    others = [Choice(name, key) for key, name in styled.items() if players.get(key) != player]
    card.menus.append(routes.adventurer(player, PICKED).menu("Have them play instead…", others))
    return card.add("Who plays whom", *cast)


@cog.action(routes.adventurer)
async def recast(caller: Caller, player: int, officer: str) -> Card:
    def give(change: Change) -> Card:
        seats.give_adventurer(change.campaign, player, officer)
        change.log(caller.id, _LOGGED)
        return _add_cast(Card(text="It is changed.", tone="good"), change.campaign, player)

    return await caller.change(give)

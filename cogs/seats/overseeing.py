"""What seats leave for the GM to settle: requests, silent players, and the orders of one who has gone."""

from bot.model.change import Change
from bot.service import attendance, joining
from bot.text import shared_routes
from bot.text.card import Card, Choice
from bot.text.markup import bullets, code, count
from bot.text.routing import PICKED, dismiss
from bot.ui import Caller, Cog
from bot.ui.turn import tick_if_all_ready
from cogs.seats import routes
from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.handlers import ORDERS

cog = Cog("Overseeing seats")

AT_A_TIME = 5


@cog.action(shared_routes.seats)
async def waiting(caller: Caller) -> None:
    campaign = caller.campaign
    cards = [joining.request_card(campaign, user) for user in campaign.requests]
    for user, why in attendance.silent(campaign).items():
        buttons = [
            routes.to_steward(user).button("Hand to the steward", style="primary"),
            routes.unseat(user).button("Remove from the seat"),
        ]
        cards.append(Card(text=f"{why} The steward can give their orders until they are back.", buttons=buttons))
    if len(cards) > AT_A_TIME:
        cards[AT_A_TIME - 1].footer = f"{len(cards) - AT_A_TIME} more follow once these are settled."
    for card in cards[:AT_A_TIME] or [Card(text=f"No seat awaits your word. {code('/gm seat')} moves players.")]:
        await caller.show(card, replace=False)


@cog.action(routes.to_steward)
async def to_steward(caller: Caller, player: int) -> None:
    def hand_over(change: Change) -> str:
        change.log(caller.id, "had the steward stand in for a player")
        return attendance.hand_to_steward(change, player, away=True)

    await caller.show(Card(text=await caller.change(hand_over), tone="good"))
    await tick_if_all_ready(caller)


def add_orders_left(card: Card, caller: Caller, change: Change, realm_id: str) -> None:
    """A GM who plays elsewhere is shown them only on asking."""
    if change.campaign.realm_of(caller.id) in (None, realm_id):
        _add_orders(card, caller, change, realm_id)
    else:
        card.buttons.append(shared_routes.orders_left(realm_id).button("Its orders"))


def _add_orders(card: Card, caller: Caller, change: Change, realm_id: str) -> bool:
    realm = change.play.game.realms.get(realm_id)
    if realm is None or not (orders := ORDERS.listed(view := change.play.view(realm))):
        return False
    change.log(caller.id, "looked at the orders that a player left")
    choices = [Choice(ORDERS.describe(view, order), order.id) for order in orders]
    card.add(f"Orders that stand in {realm.name}", bullets(choice.label for choice in choices))
    card.menus.append(routes.cancel_orders(realm_id, PICKED).menu("Cancel one…", choices))
    card.buttons += [
        routes.cancel_orders(realm_id, None).button("Cancel them all", style="danger"),
        dismiss().button("Let them stand"),
    ]
    return True


@cog.action(shared_routes.orders_left)
async def orders_left(caller: Caller, realm_id: str) -> Card:
    def look(change: Change) -> Card:
        card = Card()
        return card if _add_orders(card, caller, change, realm_id) else Card(text="It has no orders waiting.")

    caller.go_behind_the_screen("looked at the orders that a player left")
    return await caller.change(look)


@cog.action(routes.cancel_orders)
async def cancel_orders(caller: Caller, realm_id: str, order_id: str | None) -> Card:
    def cancel(change: Change) -> Card:
        play, cancelled = change.play, []
        if (realm := play.game.realms.get(realm_id)) is None:
            raise Refusal("That is no longer a player realm.")
        card = Card(tone="good")
        for key in [order_id] if order_id else [order.id for order in reversed(ORDERS.listed(play.view(realm)))]:
            try:
                cancelled.append(ORDERS.cancel(play, realm, key, Giver(is_gm=True)))
            except Refusal as refusal:
                card.add("Not cancelled", str(refusal))
        card.text = f"{count(len(cancelled), 'order')} cancelled."
        change.log(caller.id, "cancelled orders that a player left")
        if cancelled:
            change.post(Card("The GM has cancelled", bullets(cancelled)), realm_id)
        _add_orders(card, caller, change, realm_id)
        return card

    return await caller.change(cancel)

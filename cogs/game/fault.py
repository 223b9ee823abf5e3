"""Why a tick fails, and the way out."""

from collections.abc import Callable

from bot.model.change import Change
from bot.service import faults, ticks
from bot.text import shared_routes
from bot.text.buttons import MOVE_THE_CLOCK
from bot.text.card import Card
from bot.text.markup import bold, code, listed
from bot.ui import Caller, Cog
from cogs.game import routes
from engine.base.calendar import Span
from engine.base.refusal import Refusal
from engine.core.orders.steps import OrderLapsed
from engine.handlers import ORDERS
from engine.state.events import only

cog = Cog("Faults")

_MOST_NAMED = 8


@cog.action(shared_routes.tick_fault)
async def find_the_cause(caller: Caller, span: Span) -> Card:
    await caller.change(lambda change: change.log(caller.id, "looked behind the screen at why a tick fails"))
    campaign = caller.campaign
    work = await ticks.coming(caller.bot.games, campaign, span, list(campaign.rooms))
    # In this process, since the cause is read from the calls that were under way.
    if error := await caller.bot.games.luxuries.briefly(caller.guild_id, lambda: _raised_by(work)):
        return _explained(caller, faults.in_hand(error, campaign.rules))
    return Card(text="The tick no longer fails.", buttons=[MOVE_THE_CLOCK], tone="good")


def _raised_by(work: Callable[[], object]) -> Exception | None:
    try:
        work()
    except Exception as error:
        return error
    return None


def _explained(caller: Caller, held: faults.InHand) -> Card:
    game, order, decision = caller.campaign.game, held.order, held.decision
    where = [f" in the step {bold(held.step)}" if held.step else "", f", for {held.realm.name}" if held.realm else ""]
    card = Card("Why the tick fails", f"It stops{''.join(where)}.", tone="warning")
    owner = next(
        (realm for realm in game.realms.values() for one in realm.orders if order and one.id == order.id), None
    )
    if order:
        what = f"{ORDERS.kinds[order.kind].label} ({order.name})"
        card.add("The order", f"{what}, given by {owner.name if owner else 'the steward'}.")
    if order and owner:
        card.buttons.append(routes.set_aside(order.id).button("Cancel that order", style="danger"))
    elif decision and decision.id in game.decisions:
        card.add("The decision", decision.title)
        card.buttons.append(routes.set_aside(decision.id).button("Withdraw that decision", style="danger"))
    suspects = held.homebrew or {path: row.name for path, row in faults.homebrew_rows(caller.campaign.rules).items()}
    if suspects:
        named = listed(f"{name} ({code(path)})" for path, name in list(suspects.items())[:_MOST_NAMED])
        path = next(iter(suspects)) if len(suspects) == 1 else "all"
        reset = code(f'reset = ["{path}"]')
        card.add(
            "The homebrew in use" if held.homebrew else "It may be homebrew",
            f"{named}.",
            f"Send a corrected file with {code('/game rules')}, or one that says {reset}.",
        )
    return card.add("If that does not mend it", f"Try {code('/undo')}, and tell the bot's host: its log has the cause.")


@cog.action(routes.set_aside)
async def set_aside(caller: Caller, key: str) -> Card:
    def remove(change: Change) -> None:
        play = change.play
        found = [(realm, order) for realm in play.game.realms.values() for order in realm.orders if order.id == key]
        if not found and not play.game.decisions.pop(key, None):
            raise Refusal("That is no longer waiting.")
        for realm, order in found:
            realm.orders.remove(order)
            why = "The GM cancelled it, since the tick could not carry it out."
            play.tell(OrderLapsed(order=ORDERS.kinds[order.kind].label, why=why), only(realm.id))
        change.log(caller.id, "set aside what made a tick fail")

    await caller.change(remove)
    return Card(text="It is set aside.", buttons=[MOVE_THE_CLOCK], tone="good")

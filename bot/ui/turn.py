"""What a player has still to do this season, so that every card can lead on to it.

`/help`, the **My turn** button and each answer or order all read the same list, in the same order: decisions, idle
officers, Authority and idle coin, the House's months, and then being ready.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bot.model.campaign import AT_ONCE
from bot.service import seats
from bot.text import shared_routes
from bot.text.card import MENU_HOLDS, Button, Card, Choice, Menu
from bot.text.markup import code, count, listed
from bot.text.routing import PICKED
from bot.ui.caller import Caller
from bot.ui.choosing import trial_orders
from engine.core.orders.crew import Giver
from engine.core.orders.kind import CrewedKind, OrderKind
from engine.core.view import View, remembered
from engine.court.projects import PROJECTS
from engine.court.propositions import PROPOSITIONS
from engine.economy import authority
from engine.handlers import ORDERS
from engine.house.action import HouseOrder
from engine.house.actions import QUEUE
from engine.spending.purchase import Purchase, is_idle
from engine.story.threads import WORK

MORE = "*"  # In a choice's value, in place of a kind of order: it asks for what the menu has no room for.
_FOR_OFFICERS = (WORK, PROJECTS, PROPOSITIONS)  # A thread comes first, since it grows while it is left.


@dataclass(frozen=True)
class Chance:
    """An action that is lost if it is not used this season. `choices` are the orders that would use it."""

    key: str
    words: str
    placeholder: str
    choices: list[Choice]

    @property
    def left_off(self) -> list[Choice]:
        """A second menu would push a card's buttons into another message, so the last choice leads to these."""
        return self.choices[MENU_HOLDS - 1 :] if len(self.choices) > MENU_HOLDS else []

    @property
    def menu(self) -> Menu:
        shown = self.choices
        if rest := self.left_off:
            more = Choice(f"{len(rest)} more…", f"{MORE} {self.key}", ", ".join(choice.label for choice in rest))
            shown = [*shown[: -len(rest)], more]
        return shared_routes.order_name(PICKED).menu(self.placeholder, shown)


def ready_button(caller: Caller) -> Button:
    if caller.seat.ready:
        return shared_routes.ready(False).button("I am not ready")
    return shared_routes.ready(True).button("I am ready", style="success")


def noting_away(caller: Caller, card: Card) -> Card:
    return card.noting("You are away, and the steward acts for you before each tick.") if caller.seat.away else card


def chances(caller: Caller) -> Iterator[Chance]:
    """Only those that the caller could take now. Another player's Adventurer is that player's business."""
    return _chances(caller.view.still(), seats.giver(caller.campaign, caller.seat))


@remembered
def first_chance(view: View, own: Giver) -> Chance | None:
    return next(_chances(view.still(), own), None)


def _chances(view: View, own: Giver) -> Iterator[Chance]:
    for key, words, placeholder, kinds in _unused(view, own):
        if choices := [choice for kind in kinds for choice in _additions(view, own, kind)]:
            yield Chance(key, words, placeholder, choices)


def _unused(view: View, own: Giver) -> Iterator[tuple[str, str, str, Iterable[OrderKind]]]:
    kinds = [kind for kind in ORDERS.kinds.values() if kind.offered(view)]
    if idle := [officer.styled for officer in ORDERS.idle(view) if own.commands(officer)]:
        words = f"Choose a Project for {listed(idle)} ({code('/project')})."
        yield "officers", words, f"Choose a Project ({len(idle)} idle)", _FOR_OFFICERS
    yield from _unspent(view, [kind for kind in kinds if isinstance(kind, authority.Act)])
    if (actions := [kind for kind in kinds if isinstance(kind, HouseOrder)]) and (free := QUEUE.free_months(view)):
        words = f"Give your House an action for {count(free, 'month')} ({code('/house queue')})."
        yield "house", words, f"House Action ({free} left)", actions


def _unspent(view: View, acts: list[authority.Act]) -> Iterator[tuple[str, str, str, Iterable[OrderKind]]]:
    """Idle coin has a menu only once the Authority is spent, since a card has no room for both."""
    season = ORDERS.reckon(view)
    coin, left = view.realm.coin - season.total().coin, season.unspent
    idle = f"{coin} coin lies idle" if is_idle(view, coin) else ""
    if left:
        words = f"Spend {left} Authority, which does not carry over ({code('/act')})."
        too = idle and f" {idle}, too: see the Treasury in {code('/realm show')}."
        yield "authority", words + too, f"Spend Authority ({left} left)", acts
    elif idle:
        words = f"{idle}, and some acts need no Authority ({code('/act')})."
        yield "coin", words, f"Spend coin ({coin} idle)", [kind for kind in acts if isinstance(kind, Purchase)]


def _additions(view: View, own: Giver, kind: OrderKind) -> Iterator[Choice]:
    """Each with its odds and with who would go."""
    for name in kind.choices(view):
        wanted = trial_orders(view, kind, name.id)
        if order := next(filter(None, (ORDERS.addition(view, each, own) for each in wanted)), None):
            officer = view.realm.officers.get(order.officer) if order.officer else None
            odds = kind.leaders_odds(view, order) if isinstance(kind, CrewedKind) else None
            notes = [f"{odds.chance}%, {officer.styled}" if odds and officer else "", name.note]
            yield Choice(name.name, f"{kind.key} {name.id}", " · ".join(filter(None, notes)))


def next_menu(caller: Caller, view: View | None = None) -> list[Menu]:
    """The menu of the first chance, if any is left."""
    chance = first_chance(view or caller.view, seats.giver(caller.campaign, caller.seat))
    return [replace(chance, placeholder=f"Next: {chance.placeholder}").menu] if chance else []


def repeat_button(caller: Caller) -> list[Button]:
    """Offered while any of last season's orders is still the caller's to give again."""
    left = ORDERS.repeatable(caller.view, seats.giver(caller.campaign, caller.seat, is_gm=caller.is_gm))
    return [shared_routes.order_repeat().button("Repeat last season")] if left else []


def lead_on(caller: Caller, card: Card, view: View | None = None) -> Card:
    """Puts the next order's menu on a card, so that each order after the first takes a single pick.

    Pass the caller's `view` if their change has already reckoned the season from it.
    """
    card.menus += next_menu(caller, view)
    if not caller.seat.ready:
        card.buttons.append(ready_button(caller))
    return card


async def tick_if_all_ready(caller: Caller) -> None:
    """A schedule that ticks early need not wait for the next sweep."""
    if AT_ONCE in (caller.campaign.ticks_at, caller.campaign.roll_call_at):
        await caller.bot.scheduler.attend(caller.campaign_id, caller.bot.clock())
